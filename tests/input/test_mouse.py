import pygame


def post(kind, **fields):
    pygame.event.post(pygame.Event(kind, **fields))


def test_a_click_lands_where_it_was_made_though_the_mouse_moves_on(room):
    mouse = room.devices.mouse
    post(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=1)
    post(pygame.MOUSEBUTTONUP, pos=(5, 6), button=1)
    post(pygame.MOUSEMOTION, pos=(30, 20))
    room.frame()
    assert (mouse.clicked, mouse.pos) == (True, (5, 6))
    room.frame()
    assert (mouse.clicked, mouse.moved, mouse.pos) == (False, True, (30, 20))
    room.frame()
    assert not room.devices.active


def test_the_right_button_is_held_until_focus_is_lost(room):
    mouse = room.devices.mouse
    post(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=3)
    assert room.count(5, lambda: mouse.right_clicked) == 1
    assert mouse.right_held
    room.devices.release_all()
    room.frame()
    assert not mouse.right_held


def test_wheel_notches_add_up_and_are_not_clicks(room):
    for _ in range(2):
        post(pygame.MOUSEWHEEL, x=0, y=-1)
        post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=5)
    room.frame()
    assert (room.devices.mouse.wheel, room.devices.mouse.clicked) == (-2, False)
