"""Tells allauth's pages which ways in the site offers."""

from django import template

from eightseats.accounts.sign_in.methods import offer

register = template.Library()
register.simple_tag(offer, name="sign_in_offer")
