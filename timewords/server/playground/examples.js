// One line in each variety, and calls that show each kind of verdict.

export const LINES = {
  "Roman Hindi": { text: "kal nahi, parso shaam ko call karna" },
  "हिन्दी": { text: "कल शाम साढ़े पाँच बजे फ़ोन करना" },
  "English in देवनागरी": { text: "टुमॉरो मॉर्निंग टेन ओ क्लॉक कॉल करना" },
  "Roman Telugu": { text: "ellundi podduna padintiki call cheyandi" },
  "తెలుగు": { text: "రేపు సాయంత్రం ఐదున్నరకి ఫోన్ చేయండి" },
  "English in తెలుగు": { text: "ఫ్రైడే ఈవెనింగ్ సిక్స్ కి కాల్ చేయండి" },
  "English": { text: "I will send the quotation day after tomorrow by 4" },
  "An unknown word": { text: "kal dupahriya mein call karna" },
};

export const CALLS = {
  "Wrong time": {
    call: "voice: When shall we call you back?\ncaller: రేపు చేయండి\nvoice: ఎన్ని గంటలకు?\ncaller: evening 5ki",
    when: "tomorrow 10:00",
  },
  "Invented": {
    call: "voice: आपको कब फ़ोन करें?\ncaller: जब आपको ठीक लगे, कर लेना",
    when: "Thursday 15:00",
  },
  "Named": {
    call: "caller: kal call karna\nvoice: kitne baje?\ncaller: paanch",
    when: "tomorrow 17:00",
  },
  "Agreed": {
    call: "voice: Shall I call on Friday at three?\ncaller: సరే, అలాగే",
    when: "Friday 15:00",
  },
  "Ruled out": {
    call: "voice: Can we call tomorrow morning?\ncaller: kal nahi, parso karna",
    when: "tomorrow 10:00",
  },
};
