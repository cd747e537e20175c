#include "ui/shell/page_panel.h"

#include <QFrame>

#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/text_view.h"
#include "ui/kit/widgets/verdict_card.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

namespace {

QWidget* makeWhy(const QString& markdown) {
  auto* text = new TextView(markdown);
  text->setObjectName("why");
  text->setContentsMargins(14, 12, 10, 12);
  auto* scroller = new Scroller(text);
  scroller->setFocusPolicy(Qt::TabFocus);
  auto* card = new QFrame;
  card->setObjectName("card");
  makeColumn(card, 0, {2, 2, 2, 2})->addWidget(scroller);
  card->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  return card;
}

}  // namespace

PagePanel::PagePanel(PageSession& session)
    : session_(session),
      controls_(session.page().makeControls(session)),
      controlsPane_(new Scroller(controls_)),
      why_(makeWhy(session.page().why)),
      verdict_(new VerdictCard(session)) {
  setObjectName("panel");
  QVBoxLayout* column = makeColumn(this, 12, {0, 2, 0, 0});
  column->addWidget(controlsPane_, 100);
  column->addWidget(why_, 100);
  column->addWidget(verdict_);
  column->addStretch(1);
  why_->hide();
  connect(&session, &PageSession::changed, this, [this] { setShowsWhy(showsWhy_); });
}

void PagePanel::setContents(const Contents& contents) {
  if (std::exchange(contents_, contents) != contents) controls_->showOnly(contents.controls);
  arrange();
}

void PagePanel::setShowsWhy(bool shown) {
  shown = shown && !session_.view().answersHidden && !session_.page().why.isEmpty();
  if (std::exchange(showsWhy_, shown) == shown) return;
  arrange();
  emit whyToggled();
}

void PagePanel::arrange() {
  const bool hasControls =
      std::ranges::any_of(controls_->groups(), [this](const ControlGroup& group) {
        return !contents_.controls || contents_.controls->contains(group.id);
      });
  controlsPane_->setHidden(showsWhy_ || !hasControls);
  why_->setVisible(showsWhy_);
  verdict_->setVisible(contents_.hasVerdict);
  restyle(this, "role", hasControls || showsWhy_ ? "" : "narrow");
  setVisible(hasControls || showsWhy_ || contents_.hasVerdict);
}

}  // namespace triptych::ui
