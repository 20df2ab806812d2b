"""The rules of Blend Off!. A scene needs only actions, events, reasons, view and advice."""
