"""Guarded `record_event` and `schedule_follow_up` tools, for any function-calling model."""

from timewords.tools.booking import BookingTools
from timewords.tools.schemas import tool_schemas

__all__ = ["BookingTools", "tool_schemas"]
