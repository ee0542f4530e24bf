"""NFC and RFID readers on serial ports."""
