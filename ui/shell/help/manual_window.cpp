#include "ui/shell/help/manual_window.h"

#include <QShortcut>

#include "ui/kit/paint/style.h"
#include "ui/kit/widgets/widgets.h"

namespace triptych::ui {

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent),
      sections_(manualSections()),
      contents_(new QListWidget),
      browser_(new ManualBrowser) {
  setWindowTitle(tr("Manual"));
  contents_->setObjectName("contents");
  contents_->setAccessibleName(tr("Contents"));
  contents_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  for (const ManualSection& section : sections_) {
    auto* item = new QListWidgetItem((section.isChapter ? "" : "    ") + section.title, contents_);
    QFont font;
    font.setBold(section.isChapter);
    item->setFont(font);
  }
  auto* box = new QLineEdit;
  box->setAccessibleName(tr("Search the manual"));
  box->setPlaceholderText(tr("Search"));
  box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  connect(box, &QLineEdit::textChanged, this, &ManualWindow::search);
  new QShortcut(QKeySequence::Find, box, box, [box] { box->setFocus(Qt::ShortcutFocusReason); });
  connect(contents_, &QListWidget::currentRowChanged, this, [this](int row) {
    if (row >= 0) browser_->setSource(sections_[row].address);
  });
  connect(browser_, &QTextBrowser::sourceChanged, this, [this](const QUrl& address) {
    const auto reached = std::ranges::find_if(sections_, [&](const ManualSection& section) {
      return section.address.fileName() == address.fileName() &&
             (!address.hasFragment() || section.address.fragment() == address.fragment());
    });
    const QSignalBlocker quiet(contents_);
    contents_->setCurrentRow(static_cast<int>(reached - sections_.begin()));
  });

  QVBoxLayout* side = makeColumn(nullptr, 8);
  side->addWidget(box);
  side->addWidget(contents_);
  auto* row = new QHBoxLayout(this);
  row->addLayout(side);
  row->addWidget(browser_, 1);
  resize((QSize(1000, 680) * appliedStyle().scale).boundedTo(parent->size()));
}

void ManualWindow::showSection(const QString& title) {
  show();  // First, so that the page is laid out at its true width.
  raise();
  activateWindow();
  const auto section = std::ranges::find(sections_, title, &ManualSection::title);
  browser_->setSource((section == sections_.end() ? sections_.front() : *section).address);
  browser_->setFocus();
}

void ManualWindow::search(const QString& words) {
  const QString wanted = words.simplified();
  std::optional<int> first;
  std::optional<int> titled;
  for (int row = 0; row < contents_->count(); ++row) {
    const bool matches = sections_[row].text.contains(wanted, Qt::CaseInsensitive);
    contents_->setRowHidden(row, !matches);
    if (matches && !first) first = row;
    if (!titled && sections_[row].title.contains(wanted, Qt::CaseInsensitive)) titled = row;
  }
  if (first && !wanted.isEmpty()) contents_->setCurrentRow(titled.value_or(*first));
  browser_->highlight(wanted);
}

}  // namespace triptych::ui
