"""Steps three and four: scores and a pick order, then a summary of some length."""
