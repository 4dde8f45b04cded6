"""The rules of Picture Perfect's Movie Star expansion. They share no game code with Celebrity."""

from verifier.picture_perfect.action_cards import ActionCard, action_cards
from verifier.picture_perfect.findings import PreferenceVerdict
from verifier.picture_perfect.picture_with import judge_picture_with
from verifier.picture_perfect.scene import Scene
from verifier.picture_perfect.set_up import SetUpPlan, plan_set_up
from verifier.picture_perfect.speak_with import judge_speak_with

__all__ = [
    "ActionCard",
    "PreferenceVerdict",
    "Scene",
    "SetUpPlan",
    "action_cards",
    "judge_picture_with",
    "judge_speak_with",
    "plan_set_up",
]
