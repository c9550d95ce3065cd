// The types of C++, described by the compiler. The standard containers are known by their members,
// so that none of their headers is needed. The learner's classes are given a `shark_fields`.

template <class T> const shark_type *shark_type_of(const T &);

template <class T> void shark_field(shark_value *into, const char *name, const T &field) {
    shark_read(shark_part(into, name, 0, 0), (const void *)&field, shark_type_of(field));
}

namespace shark_cpp {

// Of the overloads that fit a type, the one of the highest rank is taken.
template <int N> struct rank : rank<N - 1> {};
template <> struct rank<0> {};
typedef rank<8> best;

// Lets `get<0>(tuple)` be parsed.
template <int> void get();

template <class T> void item(shark_value *into, const char *key, int index, const T &value) {
    shark_read(shark_part(into, 0, key, index), (const void *)&value, shark_type_of(value));
}

// A map's key as text: `3`, `"up"` or `(0, 1)`. A key of any other type is known by its place.
struct key {
    char text[SHARK_LONGEST_KEY + 1];
};

template <class T> key key_of(const T &, int place, rank<0>) {
    key result;
    snprintf(result.text, sizeof result.text, "#%d", place);
    return result;
}

template <class T> auto key_of(const T &value, int, rank<1>) -> decltype((void)(long long)value, key()) {
    key result;
    snprintf(result.text, sizeof result.text, "%lld", (long long)value);
    return result;
}

template <class T> key key_of(T *const &, int place, rank<2>) {
    return key_of(key(), place, rank<0>());
}

template <class T> auto key_of(const T &value, int, rank<2>) -> decltype((void)(const char *)value.c_str(), key()) {
    key result;
    snprintf(result.text, sizeof result.text, "\"%s\"", (const char *)value.c_str());
    for (char *c = result.text; *c; c++) *c = *c < ' ' || *c > '~' ? '?' : *c;
    return result;
}

template <class T> auto key_of(const T &pair, int place, rank<2>) -> decltype((void)pair.first, (void)pair.second, key()) {
    key result, first = key_of(pair.first, place, best()), second = key_of(pair.second, place, best());
    snprintf(result.text, sizeof result.text, "(%s, %s)", first.text, second.text);
    return result;
}

template <class T> void parts(shark_value *, const T &, rank<0>) {}

template <int Count, int Index = 0> struct members {
    template <class T> static void read(shark_value *into, const T &tuple) {
        item(into, 0, Index, get<Index>(tuple));
        members<Count, Index + 1>::read(into, tuple);
    }
};

template <int Count> struct members<Count, Count> {
    template <class T> static void read(shark_value *, const T &) {}
};

template <template <class...> class Tuple, class First, class... Rest>
auto parts(shark_value *into, const Tuple<First, Rest...> &tuple, rank<1>) -> decltype((void)get<0>(tuple)) {
    members<1 + sizeof...(Rest)>::read(into, tuple);
}

// A variant looks like a tuple, but holds only one of its members.
template <class T> auto parts(shark_value *, const T &variant, rank<2>) -> decltype((void)variant.index()) {}

template <class T> auto parts(shark_value *into, const T &pair, rank<3>) -> decltype((void)pair.first, (void)pair.second) {
    shark_field(into, "first", pair.first);
    shark_field(into, "second", pair.second);
}

template <class T> auto parts(shark_value *into, const T &bits, rank<3>) -> decltype((void)bits.to_ulong()) {
    for (size_t i = 0; i < bits.size() && shark_has_room(i); i++) shark_set(shark_part(into, 0, 0, (int)i), bits[i]);
}

template <class T, class Item = typename T::value_type>
auto parts(shark_value *into, const T &items, rank<4>) -> decltype((void)items.begin()) {
    int count = 0;
    for (auto next = items.begin(), end = items.end(); next != end && shark_has_room(count); ++next) {
        item<Item>(into, 0, count++, *next);
    }
}

template <class T, class = typename T::mapped_type> void parts(shark_value *into, const T &map, rank<5>) {
    int count = 0;
    for (auto next = map.begin(), end = map.end(); next != end && shark_has_room(count); ++next) {
        item(into, key_of(next->first, count++, best()).text, 0, next->second);
    }
}

// A queue or a stack keeps its container in the protected member `c`.
template <class T, class = typename T::container_type, class = typename T::size_type>
void parts(shark_value *into, const T &adaptor, rank<5>) {
    struct open : T {
        static const typename T::container_type &container(const T &of) { return of.*&open::c; }
    };
    parts(into, open::container(adaptor), rank<4>());
}

template <class T> auto parts(shark_value *into, const T &own, rank<7>) -> decltype(own.shark_fields(into)) {
    own.shark_fields(into);
}

template <class T> void read(shark_value *into, const T &value, rank<0>) {
    parts(into, value, best());
    shark_close(into);
}

template <class T, class = typename T::traits_type>
auto read(shark_value *into, const T &text, rank<1>) -> decltype((void)text.c_str()) {
    long long number = 0;
    size_t length = 0;
    for (; length < text.size() && length < 18 && text[length] >= '0' && text[length] <= '9'; length++) {
        number = number * 10 + (text[length] - '0');
    }
    if (length && length == text.size()) shark_set(into, number);
    else shark_close(into);
}

// A smart pointer knows that its object is there.
template <class T, class = typename T::element_type>
auto read(shark_value *into, const T &owner, rank<1>) -> decltype((void)*owner, (void)owner.get()) {
    into->is_pointer = 1;
    if (owner) shark_read_as(into, (const char *)owner.get(), shark_type_of(*owner));
    else shark_close(into);
}

template <class T> void read_class(shark_value *into, const void *address) {
    read(into, *(const T *)address, best());
}

template <class T> const shark_type *describe(const T *, rank<0>) {
    return shark_type_is(SHARK_OPAQUE, 0, 0);
}

template <class T, class = char[__is_class(T) && sizeof(T) ? 1 : -1]> const shark_type *describe(const T *, rank<1>) {
    static const shark_type type = {SHARK_CLASS, sizeof(T), 0, 0, 0, read_class<T>};
    return &type;
}

template <class T, class = char[__is_class(T) ? -1 : 1]>
auto describe(const T *value, rank<2>) -> decltype((void)(*value % 2), (const shark_type *)0) {
    return shark_type_is(T(-1) < T(0) ? SHARK_SIGNED : SHARK_UNSIGNED, sizeof(T), 0);
}

template <class T, class = char[__is_enum(T) ? 1 : -1]> const shark_type *describe(const T *, rank<3>) {
    return shark_type_is(sizeof(T) == 1 ? SHARK_UNSIGNED : SHARK_SIGNED, sizeof(T), 0);
}

template <class T> struct type {
    static const shark_type *make() { return describe((const T *)0, best()); }
};

template <class T> struct type<const T> : type<T> {};

template <class T> struct type<T *> {
    static const shark_type *make() { return shark_type_is(SHARK_POINTER, sizeof(T *), type<T>::make()); }
};

template <class Result, class... Arguments> struct type<Result(Arguments...)> : type<void> {};

template <class T, size_t N> struct type<T[N]> {
    static const shark_type *make() { return shark_type_is(SHARK_ARRAY, sizeof(T[N]), type<T>::make()); }
};

template <class T, size_t N> struct type<const T[N]> : type<T[N]> {};

} // namespace shark_cpp

template <class T> const shark_type *shark_type_of(const T &) {
    static const shark_type *const type = shark_cpp::type<T>::make();
    return type;
}

template <class Base> void shark_base(shark_value *into, const Base &base) {
    shark_cpp::parts(into, base, shark_cpp::best());
}

// Whether it was left with no value by a declaration or a `new` that gave it none.
template <class T> bool shark_is_blank(const T &) {
    return __is_trivially_constructible(T);
}

template <class T> T *shark_made(T *made, size_t count, bool has_no_initialiser) {
    bool is_blank = has_no_initialiser && __is_trivially_constructible(T);
    shark_allocated((void *)made, count * sizeof(T), is_blank, shark_cpp::type<T>::make());
    return made;
}

template <class T> T *shark_deleted(T *pointer) {
    shark_freed(pointer);
    return pointer;
}
