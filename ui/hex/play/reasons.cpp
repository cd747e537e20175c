#include "ui/hex/play/reasons.h"

#include <algorithm>

#include "ui/hex/verdict_marks.h"

namespace triptych::ui {

using namespace hex;

namespace {

constexpr QColor kCarrier(0xCB, 0xF0, 0xF7);
constexpr QColor kBridge(0x8F, 0xD6, 0xA8);
constexpr QColor kTemplate(0xC9, 0xB6, 0xF2);
constexpr QColor kDead(0x6B, 0x72, 0x80);
constexpr QColor kMustPlay(0xC2, 0x2B, 0x6E);

}  // namespace

void Reasons::paint(QPainter& painter, BoardPainter& board, const Solution* solution,
                    const Style& style) const {
  for (const Cell cell : insight_.dead) board.cell(cell, kDead, true);
  if (solution != nullptr && !links_.isWhole)
    for (const Cell cell : solution->carrier) board.cell(cell, kCarrier, true);
  for (int link = 0; link < std::ssize(links_.carriers); ++link) {
    for (const Cell cell : links_.carriers[link]) {
      board.cell(cell, links_.carriers[link].size() == 2 ? kBridge : kTemplate, true);
      board.label(cell, QChar('A' + link % 26), {15, inkOn(Colour::White), QFont::DemiBold});
    }
  }
  for (const Colour colour : {Colour::Black, Colour::White})
    for (const Cell cell : insight_.captured[colour == Colour::Black ? 0 : 1])
      drawDisc(painter, centreOf(cell) + QPointF(0, 13), 4.5, stoneColour(colour, style),
               QPen(QColor(0x2A2F3B), 1));
  for (const Cell cell : ringed(solution))
    drawDisc(painter, centreOf(cell), 10, Qt::NoBrush, QPen(kMustPlay, 3));
  if (solution != nullptr && solution->move) board.outline(*solution->move, verdictColour(true));
}

std::vector<KeyItem> Reasons::key(const Solution* solution, const Style& style) const {
  std::vector<KeyItem> items;
  const auto bridges = std::ranges::count(links_.carriers, 2U, &std::vector<Cell>::size);
  if (bridges > 0) items.push_back({kBridge, tr("bridge")});
  if (bridges < std::ssize(links_.carriers)) items.push_back({kTemplate, tr("template")});
  if (solution != nullptr && !links_.isWhole) items.push_back({kCarrier, tr("rest of the proof")});
  if (solution != nullptr && solution->move)
    items.push_back({verdictColour(true), tr("first move"), KeyItem::Shape::Ring});
  if (!ringed(solution).empty())
    items.push_back(
        {kMustPlay, tr("%1's best tries").arg(playerName(toMove_)), KeyItem::Shape::Ring});
  if (!insight_.dead.empty()) items.push_back({kDead, tr("dead")});
  for (const Colour colour : {Colour::Black, Colour::White})
    if (!insight_.captured[colour == Colour::Black ? 0 : 1].empty())
      items.push_back(
          {stoneColour(colour, style), tr("%1's").arg(playerName(colour)), KeyItem::Shape::Dot});
  return items;
}

// Beside a move that is proved to win, the others that were worth trying would only distract.
std::span<const Cell> Reasons::ringed(const Solution* solution) const {
  if (solution != nullptr && solution->move) return {};
  return insight_.mustPlay;
}

QString Reasons::planOf(const Solution& solution) const {
  const QString winner = playerName(solution.winner);
  QString start = solution.move ? tr("%1 plays the outlined cell. ").arg(winner) : QString();
  if (!links_.isWhole)
    return start + tr("The rest of %1's proof took a search of the tinted cells. ").arg(winner) +
           (links_.carriers.empty() ? QString() : tr("Each letter is a link that cannot be cut. "));
  if (links_.carriers.empty()) return start;
  return start +
         tr("If %1 takes a lettered cell, %2 answers on the same letter, and so joins %3. ")
             .arg(playerName(opposite(solution.winner)), winner,
                  solution.winner == Colour::Black ? tr("top to bottom") : tr("left to right"));
}

QString Reasons::caption(const Solution* solution) const {
  const QString text = solution != nullptr ? planOf(*solution) : QString();
  const bool mayDelay = !insight_.captured[toMove_ == Colour::Black ? 1 : 0].empty();
  if (!ringed(solution).empty())
    return text + (mayDelay ? tr("%1's moves outside the rings lose, or only delay matters.")
                            : tr("%1's moves outside the rings lose."))
                      .arg(playerName(toMove_));
  if (links_.isWhole && !links_.carriers.empty()) return text + tr("Play on to see each answer.");
  if (insight_.dead.size() + insight_.captured[0].size() + insight_.captured[1].size() > 0)
    return text + tr("A dead cell can help nobody, and a dotted one is as good as taken.");
  return solution != nullptr ? text : tr("Nothing can be seen here without searching.");
}

}  // namespace triptych::ui
