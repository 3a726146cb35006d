import type { z } from 'zod';
import { AppError } from '../errors';

/** What a download's ticket names, which it holds as JSON. */
export function readOrder<Order>(order: z.ZodType<Order>, ref = ''): Order {
  try {
    return order.parse(JSON.parse(ref));
  } catch {
    throw new AppError('not_found');
  }
}
