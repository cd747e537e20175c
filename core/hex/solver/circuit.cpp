#include "core/hex/solver/circuit.h"

#include <Eigen/Cholesky>

#include <cmath>

namespace triptych::hex::solver {
namespace {

// The anchors are numbered first, and then the empty cells.
template <class Set, class Visit>
void forEachWire(const Arena<Set>& arena, const Connections<Set>& connections, const Visit& visit) {
  const int anchors = connections.anchors();
  for (int anchor = 0; anchor < anchors; ++anchor) {
    for (const int place : each(connections.placesJoinedTo(anchor)))
      visit(anchor, anchors + place, 1.0F);
    for (const int other : each(connections.anchorsJoinedTo(anchor)))
      if (other > anchor) visit(anchor, other, 3.0F);
  }
  Set later = arena.all;
  for (int place = 0; place < arena.size; ++place, later = withoutLowest(later))
    for (const int other : each((arena.neighbours[place] | arena.bridged[place]) & later))
      visit(anchors + place, anchors + other, 0.5F);
}

}  // namespace

template <class Set>
Circuit solveCircuit(const Arena<Set>& arena, const Connections<Set>& connections) {
  const int anchors = connections.anchors();
  const int size = anchors + arena.size;
  // The leak keeps parts that are cut off from making the matrix singular.
  Eigen::MatrixXf laplacian = Eigen::MatrixXf::Identity(size, size) * 1e-4F;
  forEachWire(arena, connections, [&](int a, int b, float conductance) {
    laplacian(a, a) += conductance;
    laplacian(b, b) += conductance;
    laplacian(b, a) -= conductance;
  });
  // The first edge is earthed, and one unit of current goes in at the second.
  Eigen::VectorXf volts = Eigen::VectorXf::Unit(size, 1);
  Eigen::Ref<Eigen::MatrixXf> rest = laplacian.bottomRightCorner(size - 1, size - 1);
  Eigen::LLT<Eigen::Ref<Eigen::MatrixXf>>(rest).solveInPlace(volts.tail(size - 1));

  Circuit circuit{volts[1], anchors};
  forEachWire(arena, connections, [&](int a, int b, float conductance) {
    const float half = std::abs(volts[a] - volts[b]) * conductance / 2;
    if (a >= anchors) circuit.places[a - anchors].current += half;
    if (b >= anchors) circuit.places[b - anchors].current += half;
    if (a < anchors && b >= anchors) ++circuit.places[b - anchors].anchorsJoined;
  });
  for (int place = 0; place < arena.size; ++place) {
    circuit.places[place].potential = volts[anchors + place] / volts[1];
    circuit.places[place].closeness = {connections.closeness(0, place),
                                       connections.closeness(1, place)};
  }
  return circuit;
}

template Circuit solveCircuit(const Arena<Narrow>&, const Connections<Narrow>&);
template Circuit solveCircuit(const Arena<Wide>&, const Connections<Wide>&);

}  // namespace triptych::hex::solver
