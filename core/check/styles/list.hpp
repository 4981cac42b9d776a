#pragma once

#include "core/check/styles/style.hpp"

namespace mazewalk::checker {

void read_own_json(Task& task, Output& output, std::vector<Answer>& answers);
void read_own_table(Task& task, Output& output, std::vector<Answer>& answers);
void read_grids(Task& task, Output& output, std::vector<Answer>& answers);
void read_log(Task& task, Output& output, std::vector<Answer>& answers);
void read_cell_lists(Task& task, Output& output, std::vector<Answer>& answers);
void read_titled_line(Task& task, Output& output, std::vector<Answer>& answers);
void read_numbered_moves(Task& task, Output& output, std::vector<Answer>& answers);
void read_directions(Task& task, Output& output, std::vector<Answer>& answers);
void read_amounts(Task& task, Output& output, std::vector<Answer>& answers);
void read_denial(Task& task, Output& output, std::vector<Answer>& answers);

// Those whose shape is unmistakable come first, and erase what they have read.
inline constexpr auto styles = std::to_array<Style>({
    read_own_json,        //
    read_own_table,       //
    read_grids,           //
    read_log,             //
    read_cell_lists,      //
    read_titled_line,     //
    read_directions,      //
    read_numbered_moves,  //
    read_amounts,         //
    read_denial,          //
});

}  // namespace mazewalk::checker
