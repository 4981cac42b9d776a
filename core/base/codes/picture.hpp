#pragma once

// What can be refused or doubted in a maze that is read from a picture.
// clang-format off
#define MAZEWALK_PICTURE_CODES(X) \
  X(picture_too_large) X(picture_not_two_tone) X(picture_uneven)
// clang-format on
