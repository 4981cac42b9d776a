#pragma once

#include <string_view>

#include "core/check/answer.hpp"
#include "core/maze/direction.hpp"

// The few words that Check knows. Structure finds an answer; words only settle what it leaves open.
namespace mazewalk::checker {

std::uint32_t hash_of(std::string_view text);

// Removes and returns the first word of a text that is not empty: a run of ASCII letters, or else one
// character.
std::string_view take_word(std::string_view& text);
bool is_word(std::string_view word);

// 0 for a text with no words, and the same for texts with the same words. Directions do not count, since
// they change from one line of a path to the next.
std::uint32_t wording_of(std::string_view text);

// `stems` are in capitals, with spaces between. An English one must begin a word, and one with a full stop
// after it must be the whole word.
bool mentions(std::string_view text, std::string_view stems);

// "down", "south" or "下", but not a single letter.
std::optional<Direction> direction_called(std::string_view word);

// No words, or only those that number a step or name a row and a column.
bool is_plain(std::uint32_t wording);

bool names_a_path(std::string_view text);
bool is_negative(std::string_view text);
bool is_crash(std::string_view line);
Role role_in(std::string_view label);

}  // namespace mazewalk::checker
