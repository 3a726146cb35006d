id: community-medicine
name: Community medicine
summary: Screening, study design and the numbers behind them.
