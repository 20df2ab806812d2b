"""Blend Night. The public interface is the command line; every module in here is private."""

__version__ = "1.0.0"
