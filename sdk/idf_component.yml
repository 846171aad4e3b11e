version: "2.0.0"
description: "Small and fast Ascon (NIST SP 800-232) and ISAP for microcontrollers."
license: "CC0-1.0"
