#include "ui/shell/page_view.h"

#include <QFrame>

#include "ui/kit/widgets/caption_label.h"
#include "ui/kit/widgets/scroller.h"
#include "ui/kit/widgets/verdict_card.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {
namespace {

QWidget* makeWhy(const QString& richText) {
  QLabel* text = makeParagraph(richText, "prose");
  text->setTextFormat(Qt::RichText);
  text->setAlignment(Qt::AlignTop);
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

PageView::PageView(PageSession& session)
    : session_(session),
      controls_(session.page().makeControls(session)),
      canvas_(new Canvas(session, *controls_)),
      stepBar_(new StepBar(session)),
      caption_(new CaptionLabel),
      notice_(makeParagraph({}, "notice")),
      whyButton_(makeButton(tr("Why?"))),
      title_(makeParagraph(session.page().title, "title")),
      hint_(makeParagraph(session.page().hint, "muted")),
      figureColumn_(makeColumn(nullptr, 8)) {
  figureColumn_->addLayout(makeHeader());
  figureColumn_->addWidget(makeStage(), 1);
  figureColumn_->addWidget(stepBar_);
  auto* columns = new QHBoxLayout(this);
  columns->setContentsMargins(16, 12, 14, 10);
  columns->setSpacing(14);
  columns->addLayout(figureColumn_, 1);
  columns->addWidget(makePanel());
  // Keys work only on a visible widget, and the controls can be folded away.
  addActions(pageKeys() + stepKeys());
  setFocusProxy(canvas_);

  notice_->setObjectName("notice");
  notice_->setParent(caption_->parentWidget());
  notice_->setAttribute(Qt::WA_TransparentForMouseEvents);
  notice_->setAlignment(Qt::AlignCenter);
  notice_->hide();
  noticeTimer_.setSingleShot(true);
  connect(&noticeTimer_, &QTimer::timeout, notice_, &QWidget::hide);
  connect(&session, &PageSession::noticed, this, &PageView::showNotice);
  connect(&session, &PageSession::changed, this, &PageView::refresh);
  connect(&session, &PageSession::hoverChanged, this, &PageView::refresh);
  refresh();
}

void PageView::dress(const Dress& dress) {
  constexpr int kLongestTitle = 120;
  const QString title = dress.sceneTitle.value_or(session_.page().title).simplified();
  title_->setText((title.size() > kLongestTitle ? title.left(kLongestTitle) + "…" : title) +
                  (dress.sceneTitle && dress.differsFromScene ? tr(" (changed)") : ""));
  hint_->setHidden(dress.sceneTitle || dress.presenting);
  if (withControls_ != dress.withControls) notice_->hide();
  withControls_ = dress.withControls;
  restyle(controlsPane_->parentWidget(), "role", withControls_ ? "" : "narrow");
  whyButton_->setVisible(withControls_);
  if (!withControls_) whyButton_->setChecked(false);
  controlsPane_->setHidden(whyButton_->isChecked() || !withControls_);
}

void PageView::setFooter(QWidget* footer) {
  figureColumn_->addWidget(footer);
}

void PageView::showNotice(const QString& message) {
  notice_->setText(message);
  noticedRevision_ = session_.revision();
  notice_->ensurePolished();

  const int width = caption_->width();
  const int height = std::max(caption_->height(), notice_->heightForWidth(width));
  notice_->setGeometry(caption_->x(), caption_->geometry().bottom() - height, width, height);
  notice_->setVisible(!message.isEmpty());
  noticeTimer_.start(2000 + 40 * static_cast<int>(message.size()));
}

QLayout* PageView::makeHeader() {
  whyButton_->setCheckable(true);
  whyButton_->setToolTip(toolTipFor(tr("The background"), Qt::Key_F2));
  auto* header = new QVBoxLayout;
  header->setSpacing(0);
  title_->setObjectName("title");
  title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  title_->setWordWrap(true);
  QHBoxLayout* row = makeRow({title_, whyButton_});
  row->setStretch(0, 1);
  header->addLayout(row);
  header->addWidget(hint_);
  return header;
}

QWidget* PageView::makeStage() {
  auto* stage = new QFrame;
  stage->setObjectName("card");
  caption_->setObjectName("caption");

  QVBoxLayout* column = makeColumn(stage, 2, {6, 6, 6, 4});
  column->addWidget(canvas_, 1);
  column->addWidget(caption_);
  return stage;
}

QWidget* PageView::makePanel() {
  auto* panel = new QWidget;
  panel->setObjectName("panel");
  controlsPane_ = new Scroller(controls_);
  QWidget* const why = makeWhy(session_.page().why);
  QVBoxLayout* column = makeColumn(panel, 12, {0, 2, 0, 0});
  column->addWidget(controlsPane_, 100);
  column->addWidget(why, 100);
  column->addWidget(new VerdictCard(session_));
  column->addStretch(1);
  why->hide();
  connect(whyButton_, &QPushButton::toggled, this, [this, why](bool open) {
    controlsPane_->setHidden(open || !withControls_);
    why->setVisible(open);
  });
  return panel;
}

void PageView::refresh() {
  const View& view = session_.view();
  if (notice_->isVisible() && noticedRevision_ != session_.revision()) notice_->hide();
  const auto [text, advice] = session_.figure()->caption(view, session_.hover());
  // An equation stays on one line.
  caption_->setText((text.trimmed() + ' ' + advice).trimmed().replace(" = ", "\u00a0=\u00a0"));
  canvas_->setAccessibleDescription(caption_->text());
  // The background gives the answer away.
  whyButton_->setEnabled(!view.answersHidden);
  if (view.answersHidden) whyButton_->setChecked(false);
}

}  // namespace triptych::ui
