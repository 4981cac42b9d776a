#pragma once

#include <cstdint>
#include <span>

#include "core/read/read.hpp"

namespace mazewalk {

inline constexpr int max_picture_pixels = 8192 * 8192;

// Call before decoding a picture.
Result<void> check_picture_size(int width, int height);

// One byte a pixel, 0 for black. The symbols are "■" for dark and "□" for light.
Reading read_picture(int width, int height, std::span<const std::uint8_t> brightness,
                     const ReadOptions& options = {});

}  // namespace mazewalk
