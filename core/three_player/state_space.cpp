#include "core/three_player/state_space.h"

#include <algorithm>

namespace triptych::three_player {
namespace {

std::vector<State> marked(const PerState<bool>& marks) {
  std::vector<State> states = allStates();
  std::erase_if(states, [&](State state) { return !marks[state]; });
  return states;
}

void markReachable(State state, PerState<bool>& marks) {
  if (marks[state]) return;
  marks[state] = true;
  if (state.isOver()) return;
  for (const Player winner : state.ring()) markReachable(state.after(winner), marks);
}

}  // namespace

State renamed(State state, const Renaming& renaming) {
  State image{0, renaming[index(state.waiting)]};
  for (const Result result : kResults) {
    if (state.has(result))
      image.seen |= only({renaming[index(result.winner)], renaming[index(result.loser)]});
  }
  return image;
}

const std::vector<Renaming>& allRenamings() {
  static const std::vector<Renaming> kAll = [] {
    std::vector all{kPlayers};
    for (Renaming next = kPlayers; std::ranges::next_permutation(next).found;) all.push_back(next);
    return all;
  }();
  return kAll;
}

std::optional<Renaming> renamingBetween(State from, State to) {
  for (const Renaming& renaming : allRenamings())
    if (renamed(from, renaming) == to) return renaming;
  return std::nullopt;
}

State representative(State state) {
  State least = state;
  for (const Renaming& renaming : allRenamings()) {
    const State image = renamed(state, renaming);
    if (image.ordinal() < least.ordinal()) least = image;
  }
  return least;
}

std::vector<State> allStates() {
  std::vector<State> states(kStates);
  for (int ordinal = 0; ordinal < kStates; ++ordinal) states[ordinal] = State::withOrdinal(ordinal);
  return states;
}

std::vector<State> reachableStates() {
  PerState<bool> marks;
  markReachable({}, marks);
  return marked(marks);
}

std::vector<State> classesOf(const std::vector<State>& states) {
  PerState<bool> marks;
  for (const State state : states) marks[representative(state)] = true;
  return marked(marks);
}

}  // namespace triptych::three_player
