repeat.2:
  native: [double]
repeat.3:
  native: [triple, treble]
symbol.at:
  native: [at, at the rate, at the rate of, at rate, at sign, at symbol, attherate]
symbol.dot:
  native: [dot, period, full stop, point]
symbol.underscore:
  native: [underscore, under score]
symbol.dash:
  native: [dash, hyphen, minus]
entity.phone:
  native: [phone number, mobile number, cell number, contact number, telephone number, whatsapp number, landline number,
    callback number, alternate number, mobile, cell, cell phone, cellphone, landline, phone no, mobile no, contact no,
    ph no, mob no, my number, your number]
entity.email:
  native: [email, e mail, email id, email address, e mail id, e mail address, mail id, mail address, emailid, gmail id]
entity.code:
  native: [code, id, reference, ref, otp, o t p, one time password, one time code, pin, passcode, pnr, awb, pin code,
    pincode, zip code, postcode, postal code, coupon, voucher, ifsc, order id, order number, order no, booking id,
    booking number, booking no, reference id, reference number, reference no, confirmation id, confirmation number,
    confirmation no, tracking id, tracking number, tracking no, ticket id, ticket number, ticket no, case id,
    case number, case no, complaint id, complaint number, complaint no, account id, account number, account no,
    customer id, customer number, customer no, policy id, policy number, policy no, claim id, claim number, claim no,
    invoice id, invoice number, invoice no, application id, application number, registration id, registration number,
    transaction id, transaction number, membership id, membership number, member id, member number, serial id,
    serial number, loan id, loan number, vehicle id, vehicle number, passport id, passport number, consumer id,
    consumer number, booking code, confirmation code, reference code, verification code, promo code, coupon code,
    security code, booking reference, order reference]
