#pragma once

#include "core/read/contest.hpp"
#include "core/read/lines.hpp"

namespace mazewalk::reader {

// Offers the grids among lines that stand together, leaving out a judge's numbers and short titles.
Result<void> offer_paragraph(Lines lines, Symbols& symbols, Contest& contest);

}  // namespace mazewalk::reader
