#include "ui/kit/widgets/verdict_card.h"

#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

void setOrHide(QLabel* label, const QString& text) {
  label->setText(text);
  label->setHidden(text.isEmpty());
}

}  // namespace

VerdictCard::VerdictCard(PageSession& session)
    : headline_(makeParagraph({}, "headline")),
      facts_(makeColumn(nullptr, 4)),
      basis_(makeParagraph({}, "small")) {
  setObjectName("card");
  setAccessibleName(tr("Verdict"));
  headline_->setObjectName("headline");

  QPushButton* reveal = makeButton(tr("Reveal"), "primary");
  connect(reveal, &QPushButton::clicked, this,
          [&session] { session.changeView([](View& view) { view.answersHidden = false; }); });

  QVBoxLayout* column = makeColumn(this, 7, {14, 10, 14, 12});
  column->addWidget(headline_);
  column->addLayout(facts_);
  column->addWidget(basis_);
  column->addWidget(reveal);

  const auto refresh = [this, &session, reveal] {
    present(shownVerdict(*session.figure(), session.view()));
    reveal->setHidden(!session.view().answersHidden);
  };
  connect(&session, &PageSession::changed, this, refresh);
  refresh();
}

void VerdictCard::present(const Verdict& verdict) {
  static constexpr std::array kTones{"neutral", "good", "bad"};
  headline_->setText(verdict.headline);
  restyle(headline_, "tone", kTones[static_cast<std::size_t>(verdict.tone)]);
  while (rows_.size() < verdict.rows.size()) addRow();
  for (std::size_t k = 0; k < rows_.size(); ++k) {
    const Row fact = k < verdict.rows.size() ? verdict.rows[k] : Row{};
    setOrHide(rows_[k].label, fact.label);
    restyle(rows_[k].label, "role", fact.value.isEmpty() ? "heading" : "muted");
    setOrHide(rows_[k].value, fact.value);
    setOrHide(rows_[k].detail, fact.detail);
  }
  setOrHide(basis_, verdict.basis);
}

void VerdictCard::addRow() {
  const Line row{makeLabel({}, "muted"), makeParagraph({}, "value"), makeParagraph({}, "small")};
  row.label->setAlignment(Qt::AlignLeft | Qt::AlignTop);
  for (QLabel* label : {row.value, row.detail}) label->setAlignment(Qt::AlignRight | Qt::AlignTop);
  row.detail->setTextInteractionFlags(Qt::TextSelectableByMouse);
  // Each line divides its own width, so that one long label does not wrap the other values.
  QHBoxLayout* line = makeRow({row.label, row.value});
  line->setStretch(1, 1);
  row.label->setBuddy(row.value);
  facts_->addLayout(line);
  facts_->addWidget(row.detail);
  rows_.push_back(row);
}

}  // namespace triptych::ui
