#pragma once

// What can be refused or doubted in a maze that is read from a picture.
// clang-format off
#define MAZEWALK_PICTURE_CODES(X) \
  X(picture_too_large) X(picture_no_grid) X(picture_too_fine) X(picture_weak_grid) X(picture_unsure_edge) \
  X(picture_several) X(picture_unclear) X(picture_light_walls) X(picture_dark_walls) X(picture_no_walls) \
  X(picture_third_colour) X(picture_guessed_ends) X(picture_many_marks)
// clang-format on
