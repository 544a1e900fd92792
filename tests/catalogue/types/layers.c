// Lists of files: a child and its parent, or two attachments.

#include "../types.h"

#ifndef ONLY_RELEASED

// Each suits a weapon in 3D or 2D.
static const char *const LAYERS[] = {
    "\"times\": {\"spread\": 0.5, \"kicks\": \"110%\"}",
    "\"plus\": {\"spread\": \"1 deg\", \"rate\": \"60 rpm\"}",
    "\"set\": {\"recoil.stays\": 0.25}, \"game\": {\"damage\": 40}",
    "\"modifiers\": {\"crouch\": null, \"air\": {\"plus\": {\"spread\": \"9 mrad\"}}}",
    "\"modifiers\": {\"sights\": {\"blend\": \"0.2 s\", \"times\": {\"spread\": 0}}}",
    "\"events\": {\"land\": {\"heat\": \"9%\"}}, \"bloom\": {\"cool_delay\": null}"};

static const char PARENT[] = "\"spread\": \"80% within 1 deg\", \"rate\": \"10 Hz\", "
                             "\"modifiers\": {\"crouch\": {\"times\": {\"spread\": 0.6}}}, "
                             "\"game\": {\"damage\": 31, \"sound\": \"b\\u00e4ng\"}";

static const char CHILD_NAME[] = "guns/ak.json";

// The text of the latest list's first file or its second, whose size is a field of that list.
static void put_file(char *text, size_t index, const char *header, const char *rest) {
    append(text, "{\"version\": 2, ");
    append(text, header);
    append(text, rest);
    append(text, "}");
    sct_file *files = current.arguments[current.count - 1].owner->value;
    files[index].size = length_of(text);
}

static void make_child(void *value) {
    // Drawn first, since compilers differ in the order of arguments.
    const char *header = one_in(8) ? "" : "\"extends\": \"../rifles.json\", ";
    put_file(value, 0, header, ONE_OF(LAYERS));
}

static void make_parent(void *value) {
    const int is_2d = current.arguments->is->type == &sct_weapon2_type;
    put_file(value, 1,
             one_in(16) ? "\"extends\": \"guns/ak.json\", "
             : is_2d    ? "\"dimensions\": 2, "
                        : "",
             PARENT);
}

static void make_first_layer(void *value) {
    put_file(value, 0, "", ONE_OF(LAYERS));
}

static void make_second_layer(void *value) {
    put_file(value, 1, "", ONE_OF(LAYERS));
}

static void make_child_name(void *value) {
    append(value, one_in(2) ? CHILD_NAME : ".\\guns\\ak.json");
}

static void make_parent_name(void *value) {
    append(value, "rifles.json");
}

static void make_key(void *value) {
    static const char *const KEYS[] = {"game.damage", "game.sound", "game", "rate", "notes"};
    append(value, ONE_OF(KEYS));
}

static void make_number_key(void *value) {
    append(value, one_in(8) ? "rate" : "game.damage");
}

typedef char parent_name[sizeof(file_name)];
TYPE(file_name, char, INTEGERS, .traits = PROSE, .make = make_child_name);
static TYPE(parent_name, char, INTEGERS, .traits = PROSE, .make = make_parent_name);
TYPE(file_key, char, INTEGERS, .traits = PROSE, .make = make_key);
TYPE(number_key, char, INTEGERS, .traits = PROSE, .make = make_number_key);

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a name.
#define TEXT_TYPE(name)                                                                            \
    typedef char name[200];                                                                        \
    static TYPE(name, char, INTEGERS, .element_size = 1, .traits = PROSE, .make = make_##name)
// NOLINTEND(bugprone-macro-parentheses)
TEXT_TYPE(child);
TEXT_TYPE(parent);
TEXT_TYPE(first_layer);
TEXT_TYPE(second_layer);

typedef struct {
    sct_file first, second;
} two_files;

// A size is made with its text.
typedef size_t text_size;
static void leave_at_zero(void *value) {
    (void)value;
}
static TYPE(text_size, size_t, INTEGERS, .make = leave_at_zero);

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names.
#define FILE_PARTS(file, its_name, its_text)                                                       \
    PART(two_files, file.name, STRING, its_name), PART(two_files, file.text, LIST, its_text),      \
        PART(two_files, file.size, VALUE, file_size)
#define SIZE_OF(file) MEMBER(two_files, file.size, text_size)
// NOLINTEND(bugprone-macro-parentheses)

LAYOUT(lone_child, FILE_PARTS(first, file_name, child));
static const parameter *const sct_file_layouts[] = {lone_child, NULL};
MEMBERS(sct_file, SIZE_OF(first));
STRUCT_TYPE(sct_file, .layouts = sct_file_layouts);

LAYOUT(child_and_parent, FILE_PARTS(first, file_name, child),
       FILE_PARTS(second, parent_name, parent));
static const parameter *const lineage_layouts[] = {child_and_parent, NULL};
MEMBERS(lineage, SIZE_OF(first), SIZE_OF(second));
STRUCT_TYPE(lineage, .element_size = sizeof(sct_file), .layouts = lineage_layouts);

LAYOUT(two_layers, FILE_PARTS(first, file_name, first_layer),
       FILE_PARTS(second, parent_name, second_layer));
static const parameter *const layers_layouts[] = {two_layers, NULL};
MEMBERS(layers, SIZE_OF(first), SIZE_OF(second));
STRUCT_TYPE(layers, .element_size = sizeof(sct_file), .layouts = layers_layouts);

TYPE(file_count, size_t, INTEGERS, .usual = {1.7f, 3});

#endif
