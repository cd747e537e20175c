#include "core/hex/play/network.h"

#include <Eigen/SparseCholesky>

#include <limits>
#include <numeric>

#include "core/hex/board/chains.h"

namespace triptych::hex {
namespace {

class Partition {
 public:
  explicit Partition(int size) : parents_(size) { std::ranges::iota(parents_, 0); }
  int find(int item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }
  void join(int a, int b) { parents_[find(a)] = find(b); }

 private:
  std::vector<int> parents_;
};

// Between the centres of touching cells lie half of each, so that a straight run of n empty cells
// has resistance n.
struct Resistor {
  Cell from;
  Cell to;
  double conductance;
};

class Circuit {
 public:
  Circuit(const Board& board, Colour colour)
      : board_(board),
        colour_(colour),
        source_(board.size().cells()),
        shorted_(source_ + 2),
        linked_(source_ + 2) {
    for (int index = 0; index < source_; ++index) {
      const Cell cell = board.size().cellAt(index);
      for (const Cell direction : kDirections) {
        const Cell other = cell + direction;
        if (!conducts(cell) || !conducts(other) || (board.size().contains(other) && other < cell))
          continue;
        const int empty = (board[cell] == Colour::Empty ? 1 : 0) +
                          (colourAt(board, other) == Colour::Empty ? 1 : 0);
        linked_.join(index, place(other));
        if (empty == 0) shorted_.join(index, place(other));
        if (empty > 0) resistors_.push_back({cell, other, 2.0 / empty});
      }
    }
  }

  Network solve() {
    Network network{0, Grid<double>(board_.size(), -1), Grid<double>(board_.size())};
    if (linked_.find(source_) != linked_.find(source_ + 1))
      network.resistance = std::numeric_limits<double>::infinity();
    if (network.resistance > 0 || shorted_.find(source_) == shorted_.find(source_ + 1))
      return network;

    // One unit of current goes in at the source, so its potential is the resistance.
    const Eigen::VectorXd volts = potentials();
    network.resistance = volts[shorted_.find(source_)];
    for (int index = 0; index < source_; ++index)
      if (linked_.find(index) == linked_.find(source_))
        network.potentials[board_.size().cellAt(index)] =
            std::max(0.0, volts[shorted_.find(index)] / network.resistance);
    for (const auto& [from, to, conductance] : resistors_) {
      const double current = (volts[node(from)] - volts[node(to)]) * conductance;
      network.links.push_back(current >= 0 ? Network::Link{from, to, current}
                                           : Network::Link{to, from, -current});
      for (const Cell end : {from, to})
        if (board_.size().contains(end)) network.currents[end] += std::abs(current) / 2;
    }
    return network;
  }

 private:
  bool conducts(Cell cell) const {
    return board_.size().contains(cell) ? board_[cell] != opposite(colour_)
                                        : sideColour(board_.size(), cell) == colour_;
  }
  int place(Cell cell) const {
    return board_.size().contains(cell) ? board_.size().indexOf(cell)
                                        : source_ + (depth(cell, colour_) < 0 ? 0 : 1);
  }
  int node(Cell cell) { return shorted_.find(place(cell)); }

  Eigen::VectorXd potentials() {
    const int size = source_ + 2;
    const auto isFree = [&](int k) {
      return shorted_.find(k) == k && k != shorted_.find(source_ + 1) &&
             linked_.find(k) == linked_.find(source_);
    };
    std::vector<Eigen::Triplet<double>> entries;
    for (int k = 0; k < size; ++k)
      if (!isFree(k)) entries.emplace_back(k, k, 1);
    for (const Resistor& resistor : resistors_) {
      const auto [a, b] = std::pair(node(resistor.from), node(resistor.to));
      for (const int end : {a, b})
        if (isFree(end) && a != b) entries.emplace_back(end, end, resistor.conductance);
      if (isFree(a) && isFree(b) && a != b)
        entries.emplace_back(std::max(a, b), std::min(a, b), -resistor.conductance);
    }
    Eigen::SparseMatrix<double> laplacian(size, size);
    laplacian.setFromTriplets(entries.begin(), entries.end());
    return Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(laplacian).solve(
        Eigen::VectorXd(Eigen::VectorXd::Unit(size, shorted_.find(source_))));
  }

  const Board& board_;
  Colour colour_;
  /// The two sides come after the cells.
  int source_;
  Partition shorted_;
  Partition linked_;
  std::vector<Resistor> resistors_;
};

}  // namespace

Network solveNetwork(const Board& board, Colour colour) {
  return Circuit(board, colour).solve();
}

std::optional<Cell> shannonsMove(const Board& board, const Network& black, const Network& white) {
  std::optional<Cell> best;
  const auto load = [&](Cell cell) { return black.currents[cell] + white.currents[cell]; };
  // Equal loads differ by rounding, which must not decide between them.
  for (const Cell cell : cellsOf(board, Colour::Empty))
    if (!best || load(cell) > load(*best) + 1e-9) best = cell;
  return best;
}

}  // namespace triptych::hex
