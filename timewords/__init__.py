from timewords.dating.due import Due, due_at, resolve
from timewords.dating.line import Line
from timewords.mentions import find
