format: 1
version: 1
code: NCP-AII
title: AI Infrastructure
vendor: NVIDIA
level: professional
audience: Engineers who install GPU clusters, prove that they work and repair them
notice: >-
  This pack is model-written and has had no expert review. It is not affiliated with or endorsed by NVIDIA. Sample output
  is illustrative; check each command against the manual for your release before you run it on real hardware.
rules:
  experience_years: 2
  hands_on_share: 0
  retake_wait_days: 14
  attempts_a_year: 5
  source: >-
    Other people's sites, and not NVIDIA, are the source for the minutes, the number of questions, the price and the
    retake rule: check before booking.
  checked: 2026-12-25
