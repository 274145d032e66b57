/** Keywords and type names that a parenthesis may follow without being a call. */
export const SYNTAX = `
  select from where having on using join lateral as in exists any all some not and or xor is like
  ilike rlike regexp glob match between symmetric case when then else by over filter group within
  distinct union intersect except values value limit offset materialized row rows range groups array
  cube rollup sets grouping interval to zone escape for qualify div mod both leading trailing
  placing first next tablesample system bernoulli repeatable cast extract
  char character nchar varchar nvarchar varying decimal dec numeric float double binary varbinary
  bit time timestamp timestamptz datetime int integer bigint text`;

/** Functions that compute from their arguments alone, under one name on most engines. */
export const COMMON = `
  count sum avg min max any_value array_agg string_agg group_concat bool_and bool_or every bit_and
  bit_or bit_xor stddev stddev_pop stddev_samp variance var_pop var_samp corr covar_pop covar_samp
  median mode percentile_cont percentile_disc regr_avgx regr_avgy regr_count regr_intercept regr_r2
  regr_slope regr_sxx regr_sxy regr_syy

  row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value

  coalesce nullif ifnull if greatest least

  abs sign ceil ceiling floor round trunc truncate sqrt cbrt exp ln log log2 log10 pow power pi
  degrees radians sin cos tan cot asin acos atan atan2 sinh cosh tanh asinh acosh atanh random rand
  width_bucket bit_count

  length char_length character_length octet_length bit_length lower upper trim ltrim rtrim lpad rpad
  left right substr substring replace reverse repeat concat concat_ws position strpos instr ascii
  chr translate overlay format split_part starts_with soundex hex unhex md5 sha1 sha256 to_hex
  to_base64 from_base64 regexp_replace regexp_like

  now current_date current_time current_timestamp localtime localtimestamp date date_trunc year
  quarter month week day hour minute second

  json_array json_object json_extract json_array_length json_type json_valid json_value json_query
  json_exists`;
