"""Which device is whose. The same rules serve the whole room and one table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.input.device import Device
from game.input.identity import Likeness
from game.party.model.guest import Guest

if TYPE_CHECKING:
    from game.input.devices import Devices

_MOST_ROOMY_KEYBOARDS = 2


class Holders(ABC):
    @property
    @abstractmethod
    def people(self) -> list[Guest]:
        """Those who need a device."""

    @property
    @abstractmethod
    def stranded(self) -> list[Guest]:
        """Those of them who have nothing to play on."""

    @property
    def devices(self) -> list[Device]:
        """Those that are connected and held by someone, each once."""
        held = (guest.device for guest in self.people)
        return list(dict.fromkeys(device for device in held if device and device.connected))

    def free(self, devices: "Devices") -> list[Device]:
        """Those that could take a seat. One with a screen is its owner's alone."""
        held = self.devices
        return [d for d in devices.all if d not in held and not d.echo_of and not d.has_screen]

    def likeliest(self, device: Device, others: Sequence[Device] = ()) -> Guest | None:
        """Who is waiting for this device. One whose own is among the `others` comes last."""

        def fit(guest: Guest) -> tuple[Likeness, bool]:
            return guest.likeness(device), not any(map(guest.owns, others))

        return max(self.stranded, key=fit, default=None)

    def reclaim(self, guest: Guest, device: Device) -> None:
        """Everyone who shared the lost device gets the new one."""
        lost = guest.mark if guest.empty_handed else None
        for each in [p for p in self.people if p is guest or (lost and p.mark == lost)]:
            if each is guest or each.empty_handed:
                each.take(device)

    def move(self, device: Device, guest: Guest) -> None:
        """Put a device in this seat. The seat that it leaves gets this one's in exchange."""
        if device.has_screen or (guest.device and guest.device.has_screen and not guest.dozing):
            return
        if left := next((other for other in self.people if other.device is device), None):
            left.device = None if guest.dozing else guest.device
            left.last_held = guest.last_held
        guest.take(device)

    def follow_use(self, devices: "Devices") -> bool:
        """Take seats from echoes and idle guesses, for devices in use. Whether any seat moved."""
        if not any(device.presses or device.surely_echo for device in devices.all):
            return False
        people = self.people
        before = [guest.device for guest in people]
        for guest in people:
            if guest.device and guest.device.surely_echo:
                guest.doubted = guest.device
                guest.device, guest.on_loan = next(iter(self.free(devices)), None), True
            elif guest.device and guest.device.presses and not guest.device.echo_of:
                guest.on_loan = False
        if any(guest.on_loan for guest in people) and not self.stranded:
            for device in self.free(devices):
                if device.presses and (lent := [guest for guest in people if guest.on_loan]):
                    self.move(device, next((g for g in lent if g.doubted is device), lent[0]))
        moved = before != [guest.device for guest in people]
        if moved:
            self.fit_keyboard(devices)
        return moved

    def fit_keyboard(self, devices: "Devices") -> None:
        """Tell the devices which of them hold seats, and so how the keys are shared out."""
        devices.seated = set(self.devices)
        devices.roomy = sum(device.types for device in self.devices) <= _MOST_ROOMY_KEYBOARDS
