#include "services/athlete/Settings.h"
#include "services/llm/ModelSetup.h"
#include "ui/settings/SettingsSection.h"

#include <QCompleter>

namespace debrief::ui {
namespace {

constexpr int modelFieldWidthPx = 300;

class ModelSection : public SettingsSection {
    Q_DECLARE_TR_FUNCTIONS(ModelSection)

public:
    explicit ModelSection(Session& session)
        : SettingsSection(session, "model", tr("Language model"),
                          tr("Optional. A model can reword the cards and answer questions. Debrief still makes every "
                             "judgement, and checks the model's words."))
    {
        addSetting(tr("Provider"), tr("OpenAI, Ollama and llama.cpp all speak OpenAI's protocol."), m_provider);
        m_key->setEchoMode(QLineEdit::Password);
        m_model->setEditable(true);
        m_model->setInsertPolicy(QComboBox::NoInsert);
        m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
        named(m_model->lineEdit(), "llmModelName", m_model->accessibleName());
        m_model->lineEdit()->setPlaceholderText(tr("Choose from the list, or type a name"));
        QPushButton* list = makeButton("listModels", tr("List models"));
        QPushButton* test = makeButton("testModel", tr("Test connection"));
        m_details = widgetOf(column({makeRule(), field(tr("Address"), m_addressHelp, m_address), makeRule(),
                                     field(tr("API key"), m_keyPlace, m_key), makeRule(),
                                     field(tr("Model"), helpLabel(tr("It must support structured output.")), m_model),
                                     row({{m_result, 1}, m_forget, list, test})},
                                    space::m));
        m_details->hide();
        add(column({m_details}));

        connect(m_provider, &FieldEditor::edited, this, &ModelSection::chooseProvider);
        connect(m_address, &QLineEdit::editingFinished, this, &ModelSection::commitFields);
        connect(m_key, &QLineEdit::editingFinished, this, &ModelSection::commitFields);
        connect(m_model->lineEdit(), &QLineEdit::editingFinished, this, &ModelSection::commitFields);
        connect(m_model, &QComboBox::textActivated, this, [this] { saveThen(nullptr); });
        connect(m_forget, &QPushButton::clicked, this, [this] {
            save([stop = m_keyringWait.token()](Database& database) { return saveModelKey(database, {}, stop); });
        });
        connect(list, &QPushButton::clicked, this, [this] { saveThen(&ModelSection::fetchModels); });
        connect(test, &QPushButton::clicked, this, [this] { saveThen(&ModelSection::testConnection); });
        connect(&session, &Session::aboutToClose, this, [this] {
            commitFields();
            m_isClosing = true;
            m_findingKey = {};
            m_keyringWait = {};
            m_asking = {};
        });
    }

private:
    static QLabel* helpLabel(const QString& text = {}) { return makeParagraph(text, Type::Caption, Ink::Muted); }

    static QLayout* field(const QString& name, QLabel* help, QWidget* control)
    {
        control->setFixedWidth(modelFieldWidthPx);
        control->setAccessibleName(name);
        return row({{column({makeParagraph(name, Type::Strong), help}, 2), 1}, control}, space::xl);
    }

    void refresh() override
    {
        const Preferences& preferences = session().logbook().profile.preferences;
        const LlmProvider provider = preferences.llmProvider;
        m_provider->showValue(provider, session().display());
        m_details->setVisible(provider != LlmProvider::None);
        if (provider == LlmProvider::None) {
            return;
        }
        m_address->setPlaceholderText(baseUrlOf(provider, {}).toString());
        m_addressHelp->setText(provider == LlmProvider::Anthropic
                                   ? tr("Leave it empty for Anthropic's own.")
                                   : tr("Empty for OpenAI. Ollama is at http://localhost:11434, and llama.cpp at "
                                        "http://127.0.0.1:8080."));
        if (!m_address->isModified()) {
            m_address->setText(preferences.llmUrl);
        }
        if (!m_model->lineEdit()->isModified()) {
            m_model->setEditText(preferences.llmModel);
        }
        m_findingKey = session().consult(&describeModelKey, [this](const Result<QString>& place) { showKey(place); });
    }

    void showKey(const Result<QString>& place)
    {
        const bool hasKey = place && !place->isEmpty();
        const QString none = tr("None is saved for this address. A model on this computer needs none.");
        m_keyPlace->setText(hasKey ? *place : (place ? none : place.error().message));
        m_key->setPlaceholderText(hasKey ? tr("Saved. Paste another to replace it") : tr("Paste your key"));
        m_forget->setVisible(hasKey || !place);
    }

    void chooseProvider(const InputJson& chosen)
    {
        m_asking = {};
        m_model->clear();
        m_address->clear();
        showResult({}, Ink::Muted);
        // One provider's address and model mean nothing to another.
        savePreference([provider = chosen.get<LlmProvider>()](Preferences& preferences) {
            preferences.llmProvider = provider;
            preferences.llmUrl.clear();
            preferences.llmModel.clear();
        });
    }

    /// The address first, and nothing more if it is refused: a key is saved for the address that is set.
    [[nodiscard]] Session::Edit takeFields()
    {
        const QString key = m_key->text().trimmed();
        m_key->clear();
        m_address->setModified(false);
        m_model->lineEdit()->setModified(false);
        return [address = m_address->text(), model = m_model->currentText(), key,
                stop = m_keyringWait.token()](Database& database) {
            return saveSettingText(database, "llm_url", address, {})
                .and_then([&] { return saveSettingText(database, "llm_model", model, {}); })
                .and_then([&] { return key.isEmpty() ? Result<>() : saveModelKey(database, key, stop); });
        };
    }

    void commitFields()
    {
        if (m_address->isModified() || m_model->lineEdit()->isModified() || !m_key->text().isEmpty()) {
            saveThen(nullptr);
        }
    }

    /// A button takes no focus, so what is typed may not be saved yet when it is pressed.
    void saveThen(void (ModelSection::*next)())
    {
        showResult({}, Ink::Muted);
        session().edit(takeFields(), this, [this, next](const Result<>& saved) {
            showError(saved ? QString() : saved.error().message);
            if (!saved) {
                m_address->setModified(true); // Left in the field, to be mended.
            } else if (next != nullptr && !m_isClosing) {
                showResult(tr("Asking the server…"), Ink::Muted);
                (this->*next)();
            }
        });
    }

    void fetchModels()
    {
        m_asking = session().consult(&listModels, [this](const Result<QStringList>& names) {
            if (!names) {
                showResult(names.error().message, Ink::Danger);
                return;
            }
            const QString chosen = m_model->currentText();
            m_model->clear();
            m_model->addItems(*names);
            m_model->setCurrentIndex(m_model->findText(chosen));
            m_model->setEditText(chosen);
            showResult(tr("The server offers %n model(s). Choose one from the list.", nullptr, m_model->count()),
                       Ink::Muted);
        });
    }

    void testConnection()
    {
        m_asking = session().consult(&testModel, [this](const Result<>& result) {
            showResult(result ? tr("It works. The cards are now worded as you open them, and Ask is in the sidebar.")
                              : result.error().message,
                       result ? Ink::Good : Ink::Danger);
        });
    }

    void showResult(const QString& text, Ink ink)
    {
        setInk(m_result, ink);
        m_result->setText(text);
    }

    FieldEditor* m_provider = new FieldEditor(*findSetting("llm_provider"), FieldEditor::Look::Bare);
    QLineEdit* m_address = named(new QLineEdit, "llmUrl");
    QLineEdit* m_key = named(new QLineEdit, "llmKey");
    QComboBox* m_model = makeComboBox("llmModel", tr("Model"));
    QLabel* m_addressHelp = helpLabel();
    QLabel* m_keyPlace = named(helpLabel(), "llmKeyPlace");
    QLabel* m_result = named(makeParagraph(), "llmResult");
    QPushButton* m_forget = makeButton("forgetLlmKey", tr("Remove key"), ButtonLook::Link);
    QWidget* m_details = nullptr;
    bool m_isClosing = false;
    Request m_keyringWait; ///< An edit outlives the window, but must not hold up quitting for a password.
    Request m_findingKey;
    Request m_asking;
};

} // namespace

SettingsSection* makeModelSection(Session& session)
{
    return new ModelSection(session);
}

} // namespace debrief::ui
