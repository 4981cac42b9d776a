#pragma once

#include <string>

#include "core/read/read.hpp"

// For all the reader's tests. They are defined in read_test.cpp.
namespace mazewalk {

// The maze with "/" between its rows, or the error; then each warning.
std::string summary(const Reading& reading);
std::string opened(std::string text);

}  // namespace mazewalk
