format: 1
version: 1
code: NCA-AIIO
title: AI Infrastructure and Operations
vendor: NVIDIA
level: associate
audience: Pre-sales engineers and operations generalists who are new to AI infrastructure
notice: >-
  This pack is model-written and has had no expert review. It is not affiliated with or endorsed by NVIDIA. Sample output
  is illustrative and products change; check a figure against the current data sheet before you quote it.
rules:
  experience_years: 0
  hands_on_share: 0
  retake_wait_days: 14
  attempts_a_year: 5
  source: >-
    Other people's sites, and not NVIDIA, are the source for the minutes, the number of questions, the price and the
    retake rule: check before booking.
  checked: 2026-12-25
