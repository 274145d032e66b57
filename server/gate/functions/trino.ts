export const TRINO = {
  functions: `
    try try_cast typeof uuid map

    approx_distinct approx_most_frequent approx_percentile arbitrary bitwise_and_agg bitwise_or_agg
    checksum count_if geometric_mean histogram kurtosis listagg map_agg map_union max_by min_by
    multimap_agg numeric_histogram reduce_agg skewness

    e infinity nan is_finite is_infinite is_nan from_base to_base normal_cdf inverse_normal_cdf
    beta_cdf inverse_beta_cdf wilson_interval_lower wilson_interval_upper cosine_similarity
    bitwise_and bitwise_or bitwise_xor bitwise_not bitwise_left_shift bitwise_right_shift

    codepoint format_number hamming_distance levenshtein_distance luhn_check normalize split
    split_to_map split_to_multimap word_stem to_utf8 from_utf8 from_hex crc32 sha512 xxhash64
    regexp_count regexp_extract regexp_extract_all regexp_position regexp_split url_decode url_encode
    url_extract_fragment url_extract_host url_extract_parameter url_extract_path url_extract_port
    url_extract_protocol url_extract_query

    at_timezone with_timezone current_timezone date_add date_diff date_format date_parse day_of_month
    day_of_week day_of_year dow doy format_datetime parse_datetime from_iso8601_date
    from_iso8601_timestamp from_unixtime to_unixtime to_iso8601 to_milliseconds to_char to_date
    to_timestamp human_readable_seconds last_day_of_month millisecond parse_duration timezone_hour
    timezone_minute week_of_year year_of_week yow

    all_match any_match none_match array_distinct array_except array_histogram array_intersect
    array_join array_max array_min array_position array_remove array_sort array_union arrays_overlap
    cardinality combinations contains contains_sequence element_at flatten ngrams reduce sequence
    shuffle slice transform trim_array zip zip_with map_concat map_entries map_filter
    map_from_entries map_keys map_values map_zip_with transform_keys transform_values

    is_json_scalar json_array_contains json_array_get json_extract_scalar json_format json_parse
    json_size`,
  tableFunctions: 'unnest',
};
