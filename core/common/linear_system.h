#pragma once

#include <algorithm>
#include <vector>

namespace triptych {

/// Solves a linear system with one solution. Each row holds its coefficients, then its right side.
/// Pivots are not chosen by size, so in floating point the diagonal must dominate.
template <class Number>
std::vector<Number> solveLinearSystem(std::vector<std::vector<Number>> rows) {
  const std::size_t size = rows.size();
  for (std::size_t column = 0; column < size; ++column) {
    const auto place = rows.begin() + static_cast<std::ptrdiff_t>(column);
    const auto pivot = std::find_if(place, rows.end(), [&](auto& row) { return row[column] != 0; });
    if (pivot != rows.end()) std::iter_swap(place, pivot);
    for (std::size_t row = 0; row < size; ++row) {
      if (row == column || rows[row][column] == 0) continue;
      const Number factor = rows[row][column] / rows[column][column];
      for (std::size_t k = column; k <= size; ++k)
        if (rows[column][k] != 0) rows[row][k] -= factor * rows[column][k];
    }
  }
  std::vector<Number> solution(size);
  for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
  return solution;
}

}  // namespace triptych
