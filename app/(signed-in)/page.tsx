import { Home } from '@/components/home/home';
import { loadForPage } from '@/server/http/page';

export default function HomePage() {
  return loadForPage(() => <Home />);
}
