#include "ui/kit/widgets/verdict_card.h"

#include "ui/kit/widgets/caption_label.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

void setOrHide(QLabel* label, const QString& text, bool isUnfolded) {
  label->setText(text);
  label->setHidden(text.isEmpty() || !isUnfolded);
}

}  // namespace

VerdictCard::VerdictCard(PageSession& session)
    : headline_(new CaptionLabel("headline")),
      facts_(makeColumn(nullptr, 4)),
      basis_(new CaptionLabel("basis")),
      details_(makeButton(tr("Details"), "fold")) {
  setObjectName("verdict");
  details_->setCheckable(true);
  setAccessibleName(tr("Verdict"));

  QPushButton* reveal = makeButton(tr("Reveal"), "primary");
  connect(reveal, &QPushButton::clicked, this,
          [&session] { session.changeView([](View& view) { view.answersHidden = false; }); });

  QVBoxLayout* column = makeColumn(this, 4, {14, 8, 14, 6});
  column->addWidget(headline_);
  column->addLayout(facts_);
  QHBoxLayout* foot = makeRow({basis_, reveal, details_}, 8);
  foot->setStretch(0, 1);
  column->addLayout(foot);

  const auto refresh = [this, &session, reveal] {
    present(shownVerdict(*session.figure(), session.view()));
    reveal->setHidden(!session.view().answersHidden);
  };
  connect(&session, &PageSession::changed, this, refresh);
  connect(details_, &QPushButton::toggled, this, refresh);
  refresh();
}

void VerdictCard::present(const Verdict& verdict) {
  static constexpr std::array kTones{"neutral", "good", "bad"};
  headline_->setText(verdict.headline);
  restyle(headline_, "tone", kTones[static_cast<std::size_t>(verdict.tone)]);
  restyle(this, "tone", kTones[static_cast<std::size_t>(verdict.tone)]);
  // A heading must not stand without its rows.
  const std::size_t unfolded = verdict.rows.empty() || verdict.rows.front().value.isEmpty() ? 0 : 1;
  const bool isOpen = details_->isChecked() || verdict.isAList;
  const std::size_t shown = isOpen ? verdict.rows.size() : unfolded;
  details_->setText(details_->isChecked() ? tr("Less") : tr("Details"));
  const bool hasMore =
      verdict.rows.size() > unfolded || (unfolded > 0 && !verdict.rows.front().detail.isEmpty());
  details_->setVisible(hasMore && !verdict.isAList);
  while (rows_.size() < verdict.rows.size()) addRow();
  for (std::size_t k = 0; k < rows_.size(); ++k) {
    const Row fact = k < verdict.rows.size() ? verdict.rows[k] : Row{};
    setOrHide(rows_[k].label, fact.label, k < shown);
    restyle(rows_[k].label, "role", fact.value.isEmpty() ? "heading" : "muted");
    setOrHide(rows_[k].value, fact.value, k < shown);
    setOrHide(rows_[k].detail, fact.detail, isOpen);
  }
  basis_->setText(verdict.basis);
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
