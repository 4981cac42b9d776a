#include "core/read/picture/shades.hpp"

namespace mazewalk::picture {
namespace {

// Cells of nearly one colour.
struct Cluster {
  Colour colour{};
  int count = 0;
  Colour sum{};

  bool is_mark() const { return count <= 2 && colour.is_vivid(); }
};

constexpr int most_clusters = 24;

struct Clusters {
  std::array<Cluster, most_clusters> all{};
  int size = 0;

  int add(Colour colour) {
    int nearest = 0;
    int least = 256;
    for (int at = 0; at < size && least > 0; ++at) {
      const int apart = distance(colour, all[at].colour);
      if (apart >= least) continue;
      least = apart;
      nearest = at;
    }
    if (least >= least_contrast && size < most_clusters) nearest = size++;
    Cluster& cluster = all[nearest];
    // The first cells settle its colour.
    if (++cluster.count <= 64) {
      cluster.sum = cluster.sum + colour;
      cluster.colour = cluster.sum / cluster.count;
    }
    return nearest;
  }
};

// The commonest colour, and the one that is both common and unlike it.
std::pair<Colour, Colour> dark_and_light(const Clusters& clusters) {
  const Colour first = std::ranges::max_element(clusters.all, {}, &Cluster::count)->colour;
  Colour second = first.tone() < 128 ? Colour{255, 255, 255} : Colour{};
  std::int64_t most = 0;
  for (const Cluster& cluster : clusters.all) {
    const int apart = distance(cluster.colour, first);
    const std::int64_t claim = std::int64_t{cluster.count} * apart * apart;
    if (claim <= most || cluster.is_mark()) continue;
    most = claim;
    second = cluster.colour;
  }
  return first.tone() < second.tone() ? std::pair{first, second} : std::pair{second, first};
}

Shade shade_of(const Cluster& cluster, const Shading& shading) {
  const int contrast = shading.contrast();
  const int to_dark = distance(cluster.colour, shading.colour(Shade::dark));
  const int to_light = distance(cluster.colour, shading.colour(Shade::light));
  const Shade nearer = to_dark < to_light ? Shade::dark : Shade::light;
  const int apart = std::min(to_dark, to_light);
  if (cluster.is_mark() && !shading.colour(nearer).is_vivid() && apart > 2 * least_contrast)
    return Shade::rare;
  // A tint that leads away from the other colour cannot be mistaken for it.
  if (apart * (std::max(to_dark, to_light) > contrast ? 2 : 3) <= contrast) return nearer;
  return cluster.count <= 2 ? Shade::rare : Shade::third;
}

}  // namespace

Shading shade_cells(const Pixels& pixels, Lattice lattice) {
  const Cell size = lattice.size();
  Shading shading{std::move(lattice)};
  const int most_spread = std::max(shading.lattice.contrast * 3 / 4, 2 * least_contrast);
  Clusters clusters;
  // Until the clusters are known, each cell holds the number of its own in place of a shade.
  shading.shades.resize(static_cast<std::size_t>(size.row) * size.col);
  auto next = shading.shades.begin();
  for (int row = 0; row < size.row; ++row) {
    for (int col = 0; col < size.col; ++col) {
      const Ground ground = ground_of(pixels, shading.lattice.inside({row, col}));
      *next++ = static_cast<Shade>(clusters.add(ground.colour));
      if (ground.spread > most_spread && shading.unclear++ == 0) shading.first_unclear = {row, col};
    }
  }
  const auto [dark, light] = dark_and_light(clusters);
  shading.colours = {dark, light};
  std::array<Shade, most_clusters> shades{};
  int most_of_third = 0;
  for (int at = 0; at < clusters.size; ++at) {
    const Cluster& cluster = clusters.all[at];
    shades[at] = shade_of(cluster, shading);
    shading.counts[static_cast<int>(shades[at])] += cluster.count;
    if (shades[at] != Shade::third || cluster.count <= most_of_third) continue;
    most_of_third = cluster.count;
    shading.colours[2] = cluster.colour;
  }
  for (Shade& shade : shading.shades) shade = shades[static_cast<int>(shade)];
  return shading;
}

}  // namespace mazewalk::picture
