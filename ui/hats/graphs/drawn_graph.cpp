#include "ui/hats/graphs/drawn_graph.h"

#include "core/common/random.h"
#include "ui/kit/paint/drawing.h"

namespace triptych::ui {

using namespace hats;

DrawnGraph DrawnGraph::of(std::string_view edges, std::vector<int> colours, QList<QPointF> places) {
  DrawnGraph drawn{parseGraph(edges, std::move(colours)), std::move(places), {}};
  const int players = drawn.graph.players();
  drawn.hats.resize(players);
  for (int player = static_cast<int>(drawn.places.size()); player < players; ++player)
    drawn.places << (kFloor.center() +
                     onCircle((player - (players % 2 == 0 ? 0.5 : 0)) / players, 180))
                        .toPoint();
  return drawn;
}

void DrawnGraph::addPlayer(std::optional<QPointF> place) {
  if (graph.players() == kMostPlayers)
    throw InputError("a drawn graph has at most " + std::to_string(kMostPlayers) + " players");
  const auto room = [&](QPointF spot) {
    double least = kFloor.width();
    for (const QPointF other : places) least = std::min(least, length(spot - other));
    return least;
  };
  QPointF emptiest = kFloor.center();
  for (int k = 0; k < 24; ++k)
    if (const QPointF spot = kFloor.center() + onCircle(k / 24.0, 185); room(spot) > room(emptiest))
      emptiest = spot;
  places.emplace_back();
  move(graph.players(), place.value_or(emptiest));
  graph.colours.push_back(3);
  graph.sees.emplace_back();
  hats.push_back(0);
}

void DrawnGraph::removePlayer(int player) {
  if (graph.players() == 1) throw InputError("a game needs at least one player");
  graph.colours.erase(graph.colours.begin() + player);
  graph.sees.erase(graph.sees.begin() + player);
  hats.erase(hats.begin() + player);
  places.removeAt(player);
  for (std::set<int>& seen : graph.sees) {
    for (const int other : std::exchange(seen, {}))
      if (other != player) seen.insert(other > player ? other - 1 : other);
  }
}

void DrawnGraph::move(int player, QPointF place) {
  places[player] = {std::round(std::clamp(place.x(), kFloor.left(), kFloor.right())),
                    std::round(std::clamp(place.y(), kFloor.top(), kFloor.bottom()))};
}

void DrawnGraph::setColours(int player, int count) {
  graph.colours[player] = count;
  hats[player] = std::min(hats[player], count - 1);
}

void DrawnGraph::toggleEdge(int seen, int seer, bool mutual) {
  const bool already = graph.sees[seer].contains(seen) && graph.sees[seen].contains(seer) == mutual;
  graph.sees[seer].erase(seen);
  graph.sees[seen].erase(seer);
  if (already) return;
  graph.sees[seer].insert(seen);
  if (mutual) graph.sees[seen].insert(seer);
}

void DrawnGraph::deal() {
  const RandomSequence random(++deals);
  for (int player = 0; player < graph.players(); ++player)
    hats[player] = random.below(graph.colours[player], player);
}

Json DrawnGraph::toJson() const {
  Json players = Json::array();
  for (int player = 0; player < graph.players(); ++player)
    players.push_back({{"x", qRound(places[player].x())},
                       {"y", qRound(places[player].y())},
                       {"colours", graph.colours[player]},
                       {"hat", hats[player] + 1}});
  return {{"graph",
           {{"players", players},
            {"edges", formatEdges(graph)},
            {"deals", deals},
            {"seconds", seconds}}}};
}

DrawnGraph DrawnGraph::read(const Field& state) {
  const Field part = state["graph"];
  DrawnGraph read{{}, {}, {}, part["deals"].count(), part["seconds"].integer(0, kMostSeconds)};
  std::vector<int> colours;
  const QRect floor = kFloor.toRect();
  for (const Field& player : part["players"].items(kMostPlayers)) {
    read.places.emplace_back(player["x"].integer(floor.x(), floor.x() + floor.width()),
                             player["y"].integer(floor.y(), floor.y() + floor.height()));
    colours.push_back(player["colours"].integer(1, kMostColours));
    read.hats.push_back(player["hat"].integer(1, colours.back()) - 1);
  }
  if (colours.empty()) part["players"].refuse("must have at least one player");
  read.graph =
      part["edges"].parsed([&](const std::string& edges) { return parseGraph(edges, colours); });
  return read;
}

}  // namespace triptych::ui
