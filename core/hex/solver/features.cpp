#include "core/hex/solver/features.h"

#include <cassert>
#include <cmath>
#include <span>

namespace triptych::hex::solver {
namespace {

class Writer {
 public:
  explicit Writer(std::span<float> values) : rest_(values) {}

  template <class... Values>
  void put(Values... values) {
    ((rest_.front() = static_cast<float>(values), rest_ = rest_.subspan(1)), ...);
  }
  bool isFull() const { return rest_.empty(); }

 private:
  std::span<float> rest_;
};

void describePlace(Writer& out, const Circuit::Place& place, bool turned) {
  const float root = std::sqrt(place.current);
  const float ahead = place.closeness[turned ? 0 : 1];
  const float behind = place.closeness[turned ? 1 : 0];
  out.put(2 * place.current, root, std::sqrt(root),
          (turned ? -2.0F : 2.0F) * (place.potential - 0.5F), ahead, behind, ahead * behind,
          std::sqrt(place.anchorsJoined) / 2);
}

// The six neighbours and the six cells a bridge away, as they would be if the mover were Black.
template <class Bits>
void describeShape(Writer& out, const Geometry<Bits>& geometry, const Stones<Bits>& stones,
                   int mover, Cell cell, bool turned) {
  const Size size = geometry.size;
  for (std::size_t k = 0; k < 12; ++k) {
    Cell step = kDirections[k / 2] + (k % 2 == 0 ? Cell() : kDirections[(k / 2 + 1) % 6]);
    if (mover == 1) step = mirrored(step);
    const Cell seen = turned ? cell - step : cell + step;
    std::array taken{seen.row < 0 || seen.row >= size.rows,
                     seen.column < 0 || seen.column >= size.columns};
    if (size.contains(seen))
      taken = {has(stones[0], size.indexOf(seen)), has(stones[1], size.indexOf(seen))};
    out.put(taken[mover], taken[1 - mover]);
  }
}

void describeSide(Writer& out, const Circuit& circuit, int places) {
  std::array<float, 2> reach{};
  float nearest = 0;
  float busiest = 0;
  for (const Circuit::Place& place : std::span(circuit.places).first(places)) {
    reach = {reach[0] + place.closeness[0], reach[1] + place.closeness[1]};
    nearest = std::max(nearest, place.closeness[0] * place.closeness[1]);
    busiest = std::max(busiest, place.current);
  }
  const auto scale = 2 / static_cast<float>(places);
  out.put(std::clamp(std::log(circuit.resistance) + 1.5F, -3.0F, 3.0F), circuit.anchors / 8.0,
          scale * std::min(reach[0], reach[1]), scale * std::max(reach[0], reach[1]), 2 * nearest,
          2 * busiest);
}

}  // namespace

template <class Bits>
Features featuresOf(const Geometry<Bits>& geometry, const Filled<Bits>& filled, int mover,
                    const MustPlay<Bits>& mustPlay, const std::optional<Hindsight>& hindsight,
                    const std::array<Circuit, 2>& circuits) {
  const Bits empty = geometry.emptyOf(filled.stones);
  const Bits moves = mustPlay.moves();
  const double room = std::log(count(empty)) - 3.3;
  const double choice = std::log(count(moves)) / 2 - 1;
  const double lead =
      std::clamp(std::log(circuits[1].resistance / circuits[0].resistance), -3.0F, 3.0F);
  const bool isPressed = mustPlay.region() != empty;

  Features features;
  Writer whole(features.position);
  for (const Circuit& circuit : circuits) describeSide(whole, circuit, count(empty));
  whole.put(room, choice, lead, isPressed);
  const auto [earlier, preference] = hindsight.value_or(Hindsight{{}, 1});
  whole.put(hindsight.has_value(), earlier.odds / 3, earlier.workToWin / 4, earlier.workToLose / 4,
            std::log(preference) / 3);
  assert(whole.isFull());

  features.moves.reserve(count(moves));
  int place = -1;
  for (const int index : each(empty)) {
    ++place;
    if (!has(moves, index)) continue;
    const Cell cell = geometry.size.cellAt(index);
    const bool turned = circuits[0].places[place].potential < 0.5F;
    Writer out(features.moves.emplace_back());
    for (const Circuit& circuit : circuits) describePlace(out, circuit.places[place], turned);
    describeShape(out, geometry, filled.stones, mover, cell, turned);
    const std::array inward{std::min(cell.row, geometry.size.rows - 1 - cell.row),
                            std::min(cell.column, geometry.size.columns - 1 - cell.column)};
    out.put(std::min(inward[mover], 4) / 3.0, std::min(inward[1 - mover], 4) / 3.0,
            has(filled.vulnerable[mover], index),
            count(geometry.neighbours[index] & filled.vulnerable[1 - mover]) / 2.0, room, choice,
            lead, isPressed);
    assert(out.isFull());
  }
  return features;
}

template Features featuresOf(const Geometry<Narrow>&, const Filled<Narrow>&, int,
                             const MustPlay<Narrow>&, const std::optional<Hindsight>&,
                             const std::array<Circuit, 2>&);
template Features featuresOf(const Geometry<Wide>&, const Filled<Wide>&, int, const MustPlay<Wide>&,
                             const std::optional<Hindsight>&, const std::array<Circuit, 2>&);

}  // namespace triptych::hex::solver
