#include "core/read/picture/edges.hpp"

namespace mazewalk::picture {
namespace {

// Bounds the memory that a picture of noise can take.
constexpr std::size_t most_edges = 1'000'000;

// Joins the changes of tone that it is shown, line after line, into edges.
class Tracer {
 public:
  Tracer(int length, int stride) : stride_(stride), traces_(2 * (length + 3)) {}

  void add(int line, int place, int rise) {
    const int home = (2 * ((place / pixel) + 1)) + (rise > 0 ? 1 : 0);
    for (const int slot : {home, home - 2, home + 2}) {
      Trace& trace = traces_[slot];
      if (trace.count == 0 || trace.first_line + (trace.count * stride_) != line) continue;
      const int drift = place - trace.first_place;
      if (std::abs(drift - (trace.drift / trace.count)) > pixel * 3 / 4) continue;
      trace.drift += drift;
      trace.rise += rise;
      ++trace.count;
      return;
    }
    close(traces_[home]);
    traces_[home] = {.first_line = line, .first_place = place, .count = 1, .rise = rise};
  }

  std::vector<Edge> finish() {
    for (const Trace& trace : traces_) close(trace);
    if (edges_.size() == most_edges) return {};
    return std::move(edges_);
  }

 private:
  struct Trace {
    int first_line = 0;
    int first_place = 0;
    int count = 0;
    int drift = 0;  // summed over its lines, as is the rise
    int rise = 0;
  };

  void close(const Trace& trace) {
    if (trace.count < 3 || edges_.size() == most_edges) return;
    const Span along{trace.first_line * pixel, (trace.first_line + (trace.count * stride_)) * pixel};
    edges_.push_back({trace.first_place + (trace.drift / trace.count), along, trace.rise / trace.count});
  }

  int stride_;
  std::vector<Trace> traces_;  // two to a pixel: falling and rising
  std::vector<Edge> edges_;
};

// A blurred edge is a slope several pixels long. Its middle is where the sharp edge was.
void trace_line(const Pixels& pixels, int axis, int line, Tracer& tracer) {
  constexpr int least_step = 3;
  const int length = pixels.size[axis];
  const std::vector<std::uint8_t> tones = pixels.tones(axis, line);
  int last = tones[0];
  int rise = 0;
  int moment = 0;
  int steepest = 0;
  for (int at = 1; at <= length; ++at) {
    const int next = at < length ? tones[at] : last;
    const int step = std::abs(next - last) < least_step ? 0 : next - last;
    last = next;
    if (step == 0 && rise == 0) continue;
    // The gentle slope of a shadow is no part of the edge beside it.
    if (step * rise <= 0 || std::abs(step) * 6 < steepest || std::abs(step) > 6 * steepest) {
      if (std::abs(rise) >= least_contrast) tracer.add(line, moment * pixel / rise, rise);
      rise = moment = steepest = 0;
    }
    steepest = std::max(steepest, std::abs(step));
    rise += step;
    moment += step * at;
  }
}

}  // namespace

Edges find_edges(const Pixels& pixels) {
  Edges edges;
  for (const int axis : {0, 1}) {
    const int line_count = pixels.size[1 - axis];
    // A very large picture has large cells, so some of its lines tell as much as all of them.
    const int stride = 1 + (line_count / 2500);
    Tracer tracer(pixels.size[axis], stride);
    for (int line = 0; line < line_count; line += stride) trace_line(pixels, axis, line, tracer);
    edges[axis] = tracer.finish();
  }
  return edges;
}

}  // namespace mazewalk::picture
