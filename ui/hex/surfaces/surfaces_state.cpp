#include "ui/hex/surfaces/surfaces_state.h"

namespace triptych::ui {

using namespace hex;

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
  const std::string& letters = part["cube"]["colours"].text();
  const int cells = read.cube.side * read.cube.side * read.cube.side;
  if (std::ssize(letters) != cells || letters.find_first_not_of("XYZ") != std::string::npos)
    part["cube"]["colours"].refuse("must be " + std::to_string(cells) +
                                   " of the letters X, Y and Z");
  for (const char letter : letters) read.cube.colours.push_back(letter - 'X');
  return read;
}

}  // namespace triptych::ui
