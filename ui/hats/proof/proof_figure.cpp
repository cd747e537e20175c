#include "ui/hats/proof/proof_figure.h"

#include "ui/hats/chances_figure.h"
#include "ui/hats/colourings_figure.h"
#include "ui/hats/proof/every_n.h"
#include "ui/hats/proof/layer_census.h"
#include "ui/hats/proof/pair_figure.h"
#include "ui/hats/proof/single_changes.h"
#include "ui/hats/proof/strip_steps.h"
#include "ui/hats/strategy_words.h"
#include "ui/kit/paint/drawing.h"
#include "ui/kit/text/text_layout.h"

namespace triptych::ui {

using namespace hats;

namespace {

constexpr double kClaimHeight = 72;
constexpr int kColouringStep = 4;

struct Step {
  /// A clicker goes on through the steps that share it.
  QString name;
  QString claim;
  std::function<PanePtr(const ProofState&)> figure;
};

PanePtr algebra(const ProofState& state, int players) {
  HatsState small = state;
  small.strategy.players = players;
  return std::make_shared<ColouringsFigure>(makeStrategy(Kind::Algebraic, players),
                                            small.colouring(), ColouringsFigure::Beside::Equations);
}

PanePtr machine(const ProofState& state) {
  return everyN(state.strategy.players, Decisions::ifKnown());
}

// Saved scenes hold these positions, so new steps go at the end.
const std::vector<Step>& proofSteps() {
  using S = const ProofState&;
  using enum ClosingStage;
  using enum EdgeColour;
  const auto pair = [](int which) {
    return [which](S s) { return std::make_shared<PairFigure>(s.pairs[which]); };
  };
  static const std::vector<Step> kSteps{
      {ProofFigure::tr("Two players"),
       ProofFigure::tr("With two colours each, two players can always win."), pair(0)},
      {ProofFigure::tr("Two players, one more colour"),
       ProofFigure::tr("Give one of them a third colour, and they cannot."), pair(1)},
      {ProofFigure::tr("Small cycles"),
       ProofFigure::tr("Three players win: each bets on one value of $A + B + C$ modulo 3."),
       [](S s) { return algebra(s, 3); }},
      {ProofFigure::tr("Small cycles"),
       ProofFigure::tr(
           "Four players win: if $A$ and $C$ are both wrong, then $B$ or $D$ is right."),
       [](S s) { return algebra(s, 4); }},
      {ProofFigure::tr("Admissible paths"),
       ProofFigure::tr(
           "A deal is a closed path. It defeats the strategy if everyone on it is wrong."),
       admissiblePathStep},
      {ProofFigure::tr("Lemma 2(a)"),
       ProofFigure::tr("An edge has $\\ell_-$ continuations to the left and $\\ell_+$ to the "
                       "right. Each averages 2."),
       averageStep},
      {ProofFigure::tr("Lemma 2(c) and (d)"),
       ProofFigure::tr(R"(Suppose that some edge has $\ell_- + \ell_+ \ge 5$.)"),
       [](S s) { return closingStep(s, HeavyEdge); }},
      {ProofFigure::tr("Lemma 2(c) and (d)"),
       ProofFigure::tr("Then it grows into a path round all the players but one."),
       [](S s) { return closingStep(s, Grown); }},
      {ProofFigure::tr("Lemma 2(c) and (d)"),
       ProofFigure::tr("That path closes. So in a winner, every edge has $\\ell_- + \\ell_+ = 4$."),
       [](S s) { return closingStep(s, Closed); }},
      {ProofFigure::tr("Three kinds of edge"),
       ProofFigure::tr("$3 + 1$: a yellow edge points right, to its only continuation."),
       [](S s) { return edgeKindStep(s, Yellow); }},
      {ProofFigure::tr("Three kinds of edge"),
       ProofFigure::tr("$1 + 3$: a red edge points left, to its only continuation."),
       [](S s) { return edgeKindStep(s, Red); }},
      {ProofFigure::tr("Three kinds of edge"),
       ProofFigure::tr("$2 + 2$: a blue edge has no direction."),
       [](S s) { return edgeKindStep(s, Blue); }},
      {ProofFigure::tr("The characteristic"),
       ProofFigure::tr(
           "For $N \\ge 4$, all layers of a winner have the same number $\\chi$ of yellow edges."),
       characteristicStep},
      {ProofFigure::tr("The values of χ"),
       ProofFigure::tr("For $N \\ge 4$, no strategy wins with $\\chi = 1$."),
       [](S) { return layerCensus(); }},
      {ProofFigure::tr("The case χ = 0"),
       ProofFigure::tr("An all-blue strategy can win only for $N = 3$ or $4$."),
       [](S s) { return caseStep(s, 0); }},
      {ProofFigure::tr("The case χ = 2"),
       ProofFigure::tr("For $N \\ge 4$ and $\\chi = 2$, the two yellow paths must swap, and only "
                       "$N = 4$ wins."),
       [](S s) { return caseStep(s, 2); }},
      {ProofFigure::tr("The case χ = 3"),
       ProofFigure::tr(
           "With $\\chi = 3$ the yellow paths must rotate, and it wins just when 3 divides $N$."),
       [](S s) { return caseStep(s, 3); }},
      {ProofFigure::tr("The theorem"),
       ProofFigure::tr("The team can be sure to win exactly when $N = 4$ or 3 divides $N$."),
       machine},
      {ProofFigure::tr("Corollary 8"),
       ProofFigure::tr("For $N \\ge 5$, a fourth colour for even one player is fatal."),
       [](S s) { return singleChanges(s.strategy.players); }},
      {ProofFigure::tr("Corollary 9"),
       ProofFigure::tr("For every $N$ some strategy loses at most 3 deals. In fact 2 will do."),
       [](S s) { return std::make_shared<ChancesFigure>(s.strategy.players); }},
  };
  return kSteps;
}

int lastStep() {
  return static_cast<int>(proofSteps().size()) - 1;
}

bool showsProof(const View& view) {
  return kProofPane.of(view) == ProofPane::Proof;
}

}  // namespace

bool ProofFigure::showsColouring(const View& view) {
  return showsProof(view) && view.step == kColouringStep;
}

Subjects ProofFigure::subjectsOf(const Json& state, const View& view) {
  // The warm-ups, and the lemmas that draw no defeat, say nothing of whether a strategy wins.
  static constexpr std::array kStandAlone{0, 1, 5, 9, 10, 11, 12, 13};
  if (!showsProof(view) || std::ranges::count(kStandAlone, view.step) == 0)
    return aboutTheCycle(state, view);
  return {proofSteps()[view.step].name.toStdString()};
}

Steps ProofFigure::steps(const View& view) const {
  if (!showsProof(view)) return {};
  Steps steps{lastStep(), 0.25};
  const int first = view.stepWithin(lastStep());
  for (int step = first + 1;
       step <= lastStep() && proofSteps()[step].name == proofSteps()[first].name; ++step)
    steps.stops.push_back(step);
  return steps;
}

Layout ProofFigure::layout(QSizeF frame, const View& view) const {
  Layout layout = PanedFigure::layout(frame, view);
  if (showsProof(view)) layout.viewport.setTop(kClaimHeight);
  return layout;
}

void ProofFigure::paintWorld(QPainter& painter, const Frame& frame) const {
  Frame afresh = frame;
  afresh.cache = nullptr;  // Cached layers outlive a change of step, but these figures do not.
  PanedFigure::paintWorld(painter, afresh);
}

void ProofFigure::paintOverlay(QPainter& painter, const Frame& frame) const {
  PanedFigure::paintOverlay(painter, frame);
  if (!showsProof(frame.view)) return;
  const Step& step = proofSteps()[frame.view.stepWithin(lastStep())];
  const double middle = frame.size.width() / 2;
  drawLabel(painter, {middle, 16}, step.name, {15, frame.style.accent(), QFont::DemiBold});
  if (frame.view.shows(fact::kWinnable))
    drawMarkdownLabel(painter, {middle, 44}, step.claim, {20, frame.style.ink(), QFont::Medium},
                      frame.size.width() - 20);
}

const Figure& ProofFigure::pane(const View& view) const {
  const ProofPane chosen = kProofPane.of(view);
  const int step = view.stepWithin(lastStep());
  PanePtr& made = panes_[showsProof(view) ? step : -static_cast<int>(chosen)];
  if (!made && chosen == ProofPane::Lemmas) made = lemmaCheck(state());
  if (!made) made = showsProof(view) ? proofSteps()[step].figure(state()) : machine(state());
  return *made;
}

}  // namespace triptych::ui
