#include "ui/hats/proof/proof_page.h"

#include "ui/hats/colourings_figure.h"
#include "ui/hats/proof/pair_figure.h"
#include "ui/hats/proof/proof_figure.h"
#include "ui/hats/strategy_controls.h"

namespace triptych::ui {

using namespace hats;

namespace {

class ProofControls : public StrategyControls<ProofFigure> {
  Q_DECLARE_TR_FUNCTIONS(ProofControls)

 public:
  explicit ProofControls(PageSession& session) : StrategyControls(session) {
    addTabs(
        {{{tr("The proof"), Qt::Key_T},
          tr("For which numbers N of players can the team be sure that somebody guesses her own "
             "hat? "
             "The proof starts with smaller games. Press → for its next step.")},
         {{tr("Test the lemmas"), Qt::Key_L},
          tr("The proof finds rules that the edges of every winning strategy obey. Here they are "
             "tested on one. A continuation is one more hat beyond an edge that makes a player "
             "guess wrong.")},
         {{tr("Every N"), Qt::Key_E},
          tr("A computer search decides each number N of players, without the proof. A tick means "
             "that some strategy has somebody right in every deal. It takes a second.")}},
        kProofPane);
    // The warm-ups have players and strategies of their own.
    constexpr int kWarmUps = 4;
    showOnlyWhile(
        [this] { return kProofPane.of(view()) != ProofPane::Proof || view().step >= kWarmUps; },
        [this] {
          addPlayersRow();
          showOnlyWhile([this] { return kProofPane.of(view()) != ProofPane::EveryN; },
                        [this] { addReadyMadeRows(); });
        });
    beginMore();
    showOnlyWhile([this] { return kProofPane.of(view()) == ProofPane::Proof; },
                  [this] {
                    beginGroup("claim", tr("The claim over the figure"));
                    addRow({toggle({tr("Claim over the figure")}, kHideClaim, true)});
                  });
    showOnlyWhile(
        [this] {
          return kProofPane.of(view()) == ProofPane::Lemmas ||
                 (kProofPane.of(view()) == ProofPane::Proof && view().step >= kWarmUps);
        },
        [this] { addOwnStrategyRows(); });
  }

  void click(const Pointer& pointer) override {
    const auto node = seated(kHatNodeTarget, pointer.target, strategy().players);
    if (const auto seenByA = kASaysTarget.in(pointer.target)) {
      changePair([&](PairGame& pair) { pair.ofA[*seenByA] = 1 - pair.ofA[*seenByA]; });
    } else if (const auto seenByB = kBSaysTarget.in(pointer.target)) {
      changePair(
          [&](PairGame& pair) { pair.ofB[*seenByB] = (pair.ofB[*seenByB] + 1) % pair.colours(); });
    } else if (const auto rank = kDealTarget.in(pointer.target)) {
      // Steps 2 and 3 have three players and four.
      edit(tr("Choose a deal"),
           [&](auto& s) { s.worn = colouringWithRank(*rank, view().step + 1); });
    } else if (node && ProofFigure::showsColouring(view())) {
      edit(tr("Change a hat"), [&](auto& s) { s.setHat(node->player, node->hat); });
    } else if (const auto count = kPlayerCountTarget.in(pointer.target)) {
      setPlayers(*count);
    } else {
      session().toggleSelection(pointer.target);
    }
  }

 private:
  void changePair(const std::function<void(PairGame&)>& change) {
    if (!waitsFor(fact::kPairDefeats))
      edit(tr("Change a guess"), [&](ProofState& s) { change(s.pairs[view().stepWithin(1)]); });
  }
};

}  // namespace

Page proofPage() {
  return wirePage<ProofFigure, ProofControls>(
      {.model = &proofModel(),
       .title = QObject::tr("Which N win?"),

       .why = QObject::tr(
           "**The plan.** A local count forces $\\ell_- + \\ell_+ = 4$ on every edge of a winner. "
           "That makes the strategy so rigid that one number, $\\chi$, describes it, and each "
           "value of $\\chi$ can be followed round the cycle. The lemmas have the numbers they "
           "have in *The three-colour hat guessing game on the cycle graphs*.\n\n"
           "**The machine's way.** There are $3^{9N}$ strategies, far too many to try. But a chain "
           "of tables matters only through which edges at its two ends it joins, and those "
           "patterns are few enough to list. They repeat, so a finite search decides every $N$. It "
           "also shows that one defeat is never possible where none is not, which that paper does "
           "not.\n\n"
           "**With care.** For $\\chi = 3$ there are two winners up to renaming colours, each the "
           "mirror image of the other. At $N = 3$ a winner's layers can differ in their number of "
           "yellow edges."),
       .vocabulary = {.options = {kProofPane, kHideClaim},
                      .selections = {kPlayerTarget, kHatNodeTarget, kEdgeTarget, kGuessTarget}},
       .subjectsOf = ProofFigure::subjectsOf,
       .stepFromFormat1 = ProofFigure::stepFromFormat1,
       .prepareForTask = [](View& view, const Task&, const Json&) { kHideClaim.set(view, true); },
       .dials = {playersDial<ProofState>()}});
}

}  // namespace triptych::ui
