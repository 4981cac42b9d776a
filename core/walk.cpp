#include "core/walk.hpp"

#include "core/search/all_paths.hpp"
#include "core/search/astar.hpp"
#include "core/search/queue.hpp"
#include "core/search/stack.hpp"
#include "core/timeline.hpp"

namespace mazewalk {
namespace {

template <class SearchType>
std::unique_ptr<Walk> timeline(SearchType search, const WalkOptions& options) {
  return std::make_unique<Timeline<SearchType>>(std::move(search), options);
}

}  // namespace

std::unique_ptr<Walk> Walk::make(const Maze& maze, const WalkOptions& options) {
  switch (options.search) {
    case Search::queue: return timeline(QueueSearch(maze, options.order), options);
    case Search::astar: return timeline(AStarSearch(maze, options.order), options);
    case Search::all_paths: return timeline(AllPathsSearch(maze, options.order, options.budget), options);
    case Search::stack: break;
  }
  return timeline(StackSearch(maze, options.order), options);
}

std::size_t Walk::most_bytes(const Maze& maze, const WalkOptions& options) {
  // A byte of grid for each cell, and a container that may hold them all and is moved as it grows.
  const std::size_t state = maze.index({maze.rows + 2, 0}) * (1 + (2 * sizeof(Index)));
  const std::size_t found_list = options.search == Search::all_paths ? options.budget : 0;
  return state + std::min(options.checkpoint_bytes / 32, state) * 32 + found_list;
}

bool is_solvable(const Maze& maze, const Order& order) {
  const auto walk = Walk::make(maze, {.search = Search::queue, .order = order, .checkpoint_bytes = 0});
  walk->seek(unbounded);
  return walk->has_path();
}

}  // namespace mazewalk
