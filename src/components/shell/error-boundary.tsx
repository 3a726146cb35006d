import { Bandage } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { messages } from '../../messages';
import { Button } from '../common/button';
import { EmptyState } from '../common/empty-state';

interface ErrorBoundaryProps {
  onReload: () => void;
  children: ReactNode;
}

/** Catches a page that cannot be drawn, most often because its code could not be fetched. */
export class ErrorBoundary extends Component<ErrorBoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError() {
    return { hasFailed: true };
  }

  override render() {
    if (!this.state.hasFailed) return this.props.children;
    const { title, text, reload } = messages.crash;
    return (
      <EmptyState size="page" icon={Bandage} title={title} text={text}>
        <Button onClick={this.props.onReload}>{reload}</Button>
      </EmptyState>
    );
  }
}
