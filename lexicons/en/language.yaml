format: 1
script: Latin
speech:
  native:
    question: Would {day} at {clock} {part} work for you?
    date: "{date} {month}"
    year: "{date} {year}"
    parts: {morning: in the morning, afternoon: in the afternoon, evening: in the evening, night: at night}
    clock:
      ":00": "{hour}"
      ":15": quarter past {hour}
      ":30": half past {hour}
      ":45": quarter to {next}
      other: "{minute} minutes past {hour}"
