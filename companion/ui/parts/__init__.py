"""Bars, sheets and menus, which any screen may use."""
