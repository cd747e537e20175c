#include "core/pages/hex/surfaces/surfaces_state.h"

#include <nlohmann/json.hpp>

#include <numeric>

namespace triptych {

using namespace hex;

void SurfacesState::resize(int to) {
  if (surface) {
    board.resize({to, to});
  } else {
    cube = randomCube(to, board.seed);
  }
}

void SurfacesState::randomise() {
  if (surface) {
    board.randomise();
  } else {
    // The old colours seed the new, so that the state needs no counter.
    const Seed seed = std::accumulate(cube.colours.begin(), cube.colours.end(), Seed{1},
                                      [](Seed s, int colour) { return 3 * s + colour; });
    cube = randomCube(cube.side, seed);
  }
}

bool SurfacesState::hasOneWinner() const {
  if (!surface) return cube.winners() == 1;
  const Board cells = board.board();
  return winningPaths(cells, *surface, Colour::Black).empty() !=
         winningPaths(cells, *surface, Colour::White).empty();
}

std::optional<SurfacesState> SurfacesState::findException(int tries) const {
  SurfacesState tried = *this;
  for (int k = 0; k < tries; ++k) {
    tried.randomise();
    if (!tried.hasOneWinner()) return tried;
  }
  return std::nullopt;
}

Json SurfacesState::toJson() const {
  std::string letters;
  for (const int colour : cube.colours) letters += static_cast<char>('X' + colour);
  Json part = board.toJson();
  part.update({{"shown", surface ? kSurfaceNames[static_cast<int>(*surface)] : "cube"},
               {"cube", {{"side", cube.side}, {"colours", letters}}}});
  return {{"surface", part}};
}

SurfacesState SurfacesState::read(const Field& state) {
  const Field part = state["surface"];
  SurfacesState read{std::nullopt,
                     BoardState::readFull(part, kLargest),
                     {part["cube"]["side"].integer(2, kLargestCube), {}}};
  if (part["shown"].text() != "cube")
    read.surface =
        static_cast<Surface>(1 + part["shown"].choice(std::span(kSurfaceNames).subspan(1)));
  const std::string letters = part["cube"]["colours"].text();
  const int cells = read.cube.side * read.cube.side * read.cube.side;
  if (std::ssize(letters) != cells || letters.find_first_not_of("XYZ") != std::string::npos)
    part["cube"]["colours"].refuse("must be " + std::to_string(cells) +
                                   " of the letters X, Y and Z");
  for (const char letter : letters) read.cube.colours.push_back(letter - 'X');
  return read;
}

}  // namespace triptych
