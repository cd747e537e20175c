#pragma once

#include "core/hex/walk/walk.h"

namespace triptych::hex {

/// A triangle cut into small ones, with a label from 0 to 2 at each vertex. Its vertices are the
/// cells with column + row ≤ `side`, so its rooms are the corners of a Hex board and its doors, the
/// edges from a 0 to a 1, are the edges that the forced walk travels.
class SpernerTriangle {
 public:
  using Room = std::array<Cell, 3>;

  /// Labelled at random, within the rule.
  SpernerTriangle(int side, Seed seed);

  int side() const { return labels_.size().columns - 1; }
  std::vector<Cell> vertices() const;
  std::vector<Room> rooms() const;

  int label(Cell vertex) const { return labels_[vertex]; }
  /// The rule: a side of the triangle has only the labels of its two corners.
  bool allows(Cell vertex, int label) const;
  void setLabel(Cell vertex, int label) { labels_[vertex] = label; }

  bool isDoor(Cell a, Cell b) const { return label(a) + label(b) == 1; }
  bool hasAllLabels(const Room& room) const;
  int roomsWithAllLabels() const;
  /// They all lie along row 0, the only side that has both 0s and 1s.
  int outerDoors() const;
  /// The next label round that the rule allows there. At a corner it is the same one.
  int nextLabel(Cell vertex) const;
  /// Along the outside of row 0 and in at its doors, until a room has no other way out.
  Walk walk() const;

 private:
  Grid<int> labels_;
};

}  // namespace triptych::hex
