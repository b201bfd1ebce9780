"""The refund policy, with no database: (rules, facts, claims) -> a ruling and its clauses."""
