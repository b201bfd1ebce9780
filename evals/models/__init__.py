from evals.models.runs import Result, Run, Verdict
from evals.models.schedule import Schedule
from evals.models.shop_cases import ShopCase

__all__ = ["Result", "Run", "Schedule", "ShopCase", "Verdict"]
